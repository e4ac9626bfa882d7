// The play page: a lobby, and one game at a time, saved after every move.

import { askEngine } from "../shared/ask-engine.js";
import { addTabEntry, keepInTab } from "../../web/lib/tab-state.js";
import { arrival } from "../../web/lib/fetching.js";
import { showProblem } from "../shared/problem.js";
import { rememberGame } from "../../web/lib/last-game.js";
import { latestOnly } from "../../web/lib/latest.js";
import { startEngine } from "../../web/python/engine.js";
import { gameSaver } from "./game-saver.js";
import { beginLinked, isLinkedId, isTurnLink, openTurnLink, resumeLinked } from "./linked-games.js";
import { showLinkedTable } from "./linked-table.js";
import { drawDrills, gameNamed, opponents, titleOf, usualOpponent } from "./lobby.js";
import { drawSetUpAndDecks, isDeckAddress } from "./lobby-decks.js";
import { readSetUp } from "./set-up.js";
import { chosenPlayers, showPlayers } from "./players.js";
import { downloadRecord, readRecord } from "./record-files.js";
import { drawSavedGames } from "./saved-list.js";
import { keyOf, newId, readGame } from "./saved-games.js";
import { BOTH_SIDES, BY_LINK } from "../../web/lib/players.js";
import { shareBar } from "../../web/lib/share.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { showTable } from "../../web/python/table-host.js";

/**
 * @typedef {import("./saved-games.js").SavedGame} SavedGame
 * @typedef {{ game: string, record: string, to_act: number | null, opponent?: string, seat?: number,
 *   session?: object }} Opened
 * @typedef {import("./linked-games.js").Arrival} Arrival
 * @typedef {{ id: string, state: string, game: SavedGame }} OpenGame The game on the table, and how its saving went.
 */

/** @type {Record<string, string>} */
const NOTICES = {
  unsaved:
    "This browser is not saving the game: its storage is blocked or full. Download it before you close this tab.",
  behind: "This game has gone on in another tab. A move here will be saved as a separate game.",
  split: "This game went another way in another tab. Both are saved, under “All games”.",
};

const begin = latestOnly();
const share = shareBar({ here: "play" });
/** @type {{ remove: () => void, hideHand?: () => void } | undefined} The table, or the drills in its place. */
let table;
/** @type {OpenGame | undefined} */
let openGame;
/** @type {number[] | undefined} If two people share the screen, the seats whose cards are on it. */
let shownSeats;

/**
 * Clear the page, ready for a game or for the lobby.
 * @param {string} [title] The game's title, or none for the lobby.
 */
function resetPage(title) {
  table?.remove();
  table = openGame = undefined;
  byId("table").replaceChildren();
  byId("lobby").hidden = Boolean(title);
  byId("playing").hidden = byId("leave").hidden = !title;
  byId("tools").hidden = true;
  byId("saving").replaceChildren();
  byId("saving").dataset.state = "";
  showTitle(title ?? "Play");
}

/** @param {string} title */
function showTitle(title) {
  const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
  heading.textContent = title;
  heading.toggleAttribute("data-long", title.length > 45); // A variant's name must not push the table off a phone.
  document.title = `${title} · Foxfire`;
}

/**
 * Name a table's variant, if it has one, in the page's title.
 * @param {string} game
 * @param {import("../../web/python/table-host.js").Report} report
 */
function nameVariant(game, { scene }) {
  if (scene.variant) showTitle(titleOf({ game, variant: scene.variant.name }));
}

function showLobby() {
  resetPage();
  drawSetUpAndDecks();
  drawSavedGames((id) => loadGame(async () => (isLinkedId(id) ? resumeLinked(id) : resume(id))));
}

/** @param {string} game */
async function openDrills(game) {
  const isCurrent = begin();
  resetPage(`Drills: ${gameNamed(game)?.title}`);
  const { showDrills } = await arrival(import("../../web/python/drill-host.js"));
  if (!isCurrent()) return;
  const drills = await showDrills(byId("table"), { game });
  if (isCurrent()) table = drills;
  else drills.remove();
}

/** @param {Record<string, string>} query */
function goTo(query) {
  addTabEntry(query);
  showProblem(null);
  route();
  document.querySelector("h1")?.focus();
}

/**
 * Get a game from the engine and show its table. If that fails, the page stays as it is.
 * @param {() => Promise<(Opened & { id?: string }) | Arrival>} get
 * @param {{ isNewPage?: boolean, focus?: string }} [options] `isNewPage` adds a history entry, for Back.
 */
async function loadGame(get, { isNewPage = true, focus = "#table [data-focus]" } = {}) {
  const isCurrent = begin();
  showProblem(null);
  try {
    const opened = await get();
    if (!isCurrent()) return;
    if (isNewPage && !openGame) addTabEntry();
    await ("linked" in opened ? showLinkedGame(opened, isCurrent) : showGame(opened, isCurrent));
    if (isCurrent()) /** @type {HTMLElement | null} */ (document.querySelector(focus))?.focus({ preventScroll: true });
  } catch (error) {
    if (!isCurrent()) return;
    if (!openGame && byId("lobby").hidden) showLobby();
    showProblem(error);
  }
}

/**
 * @param {Opened & { id?: string }} opened
 * @param {() => boolean} isCurrent
 */
async function showGame({ id = newId(), game, record, to_act, session, ...players }, isCurrent) {
  const known = gameWithBoard(game);
  const opponent = opponents(known).find(({ value }) => value === players.opponent)?.value ?? usualOpponent(known);
  const seat = (players.seat ?? to_act) ? 1 : 0;
  resetPage(known.title);
  showPlayers(known, { opponent, seat });

  const save = gameSaver(id, record);
  let lastSnapshot = "";
  /** @param {import("../../web/python/table-host.js").Report} report */
  function onChange({ record: onTable, scene, snapshot, summary }) {
    if (!snapshot || !summary || (!openGame && !isCurrent())) return;
    shownSeats = scene.hot_seat?.shown;
    share.update(onTable, { opponent, seat });
    if (JSON.stringify(snapshot) === lastSnapshot) return;
    lastSnapshot = JSON.stringify(snapshot);
    const saved = { game, ...snapshot, ...summary, opponent, seat, time: Date.now() };
    const isRetry = scene.coach?.review?.findings?.moments.some((moment) => moment.is_retried) ?? false;
    openGame = { ...save(saved, isRetry), game: saved };
    keepInTab(openGame, { saved: openGame.id });
    showNotice(openGame);
  }
  const kept = { record, session };
  const spec = { game, record, seat, kept, recall: true, opponent: opponent === BOTH_SIDES ? null : opponent };
  const shown = await showTable(byId("table"), spec, { onChange, share: share.open });
  rememberGame(spec.game);
  if (!isCurrent()) return shown.remove();
  table = shown;
  nameVariant(game, shown.report());
  byId("tools").hidden = false;
  shown.bringIntoView();
  if (byId("saving").hasChildNodes()) byId("saving").scrollIntoView({ block: "nearest" });
}

/**
 * @param {Arrival} opened
 * @param {() => boolean} isCurrent
 */
async function showLinkedGame(opened, isCurrent) {
  resetPage(gameWithBoard(opened.linked.game).title);
  const catchUp = () => loadGame(async () => resumeLinked(opened.id), { isNewPage: false });
  const shown = await showLinkedTable(opened, { isCurrent, catchUp }).catch((error) => {
    if (isCurrent()) showLobby();
    throw error;
  });
  if (!isCurrent()) return shown.remove();
  table = shown;
  nameVariant(opened.linked.game, shown.report());
  shown.bringIntoView();
}

/** @param {string} name */
function gameWithBoard(name) {
  const known = gameNamed(name);
  if (!known) throw new Error("This site has no board for that game.");
  return known;
}

/** @param {OpenGame} now */
function showNotice({ id, state }) {
  const place = byId("saving");
  if (place.dataset.state === state || (place.dataset.state === "split" && state === "saved")) return;
  place.dataset.state = state;
  const action = (/** @type {string} */ label, /** @type {() => void} */ onclick) =>
    h("button.action", { type: "button", onclick }, label);
  place.replaceChildren(...(NOTICES[state] ? [NOTICES[state]] : []));
  if (state === "unsaved") place.append(action("Download", download));
  if (state === "behind") place.append(action("Catch up", () => loadGame(() => resume(id), { isNewPage: false })));
  if (NOTICES[state]) place.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} id
 * @param {SavedGame | undefined} [saved]
 */
async function resume(id, saved = readGame(id)) {
  if (!saved) throw new Error("That game is not saved in this browser. To share a game, use “Share” under its table.");
  startEngine(saved.game);
  const opened = await askEngine("games.open_record", { text: saved.record });
  return { ...opened, id, opponent: saved.opponent, seat: saved.seat, session: saved.session };
}

/** Show what the address and this tab's history say. */
function route() {
  const link = location.hash.slice(1);
  const query = new URLSearchParams(location.search);
  const id = query.get("saved");
  const drilled = gameNamed(query.get("drills") ?? "");
  /** @type {OpenGame | null} */
  const inTab = history.state?.game ? history.state : null;
  // With the focus on the table and no tap yet, a friend's moves would end with a card raised, as if it were a hint.
  const byLink = { isNewPage: false, focus: "h1" };
  if (isTurnLink(link)) {
    resetPage("A friend's link"); // The table that was here must not be played on meanwhile.
    loadGame(() => openTurnLink(link), byLink);
  } else if (link && !isDeckAddress()) loadGame(() => askEngine("games.open_link", { link }), { isNewPage: false });
  else if (id && isLinkedId(id)) loadGame(async () => resumeLinked(id), byLink);
  else if (id) {
    // A game that could not be saved is in the tab's history. It gets a new id, as another tab may have the old one.
    const kept = inTab?.state === "unsaved" || !readGame(id) ? inTab?.game : undefined;
    loadGame(() => (kept ? resume(newId(), kept) : resume(id)), { isNewPage: false });
  } else if (drilled) openDrills(drilled.name).catch(showProblem);
  else {
    begin();
    showLobby();
  }
}

const download = () => openGame && downloadRecord(openGame.game);

byId("tools").prepend(share.element);
byId("download").addEventListener("click", (/** @type {MouseEvent} */ event) => !isRepeatClick(event) && download());
byId("deal").addEventListener("click", () =>
  loadGame(async () => {
    const { game, answers, opponent } = readSetUp();
    const text = await askEngine("games.new", { game, answers });
    if (opponent === BY_LINK) return beginLinked(text);
    return { ...(await askEngine("games.open_record", { text })), opponent, seat: 0 };
  }),
);
byId("open").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", () => {
  const [file] = byId("file").files;
  byId("file").value = "";
  const refused = (/** @type {Error} */ error) =>
    Promise.reject(new Error(`${file.name} cannot be opened. ${error.message}`));
  if (file)
    loadGame(() =>
      readRecord(file)
        .then((text) => askEngine("games.open_record", { text }))
        .catch(refused),
    );
});
for (const name of ["opponent", "seat"]) {
  byId(name).addEventListener("change", async () => {
    const players = await chosenPlayers(shownSeats);
    if (!openGame) return;
    const { id, game } = openGame;
    if (!players) byId("opponent").value = game.opponent;
    else loadGame(() => resume(id, { ...game, ...players }), { isNewPage: false, focus: `#${name}` });
  });
}
byId("leave").addEventListener("click", () => goTo(openGame ? { game: openGame.game.game } : {}));
// This also fires when only the fragment changes.
addEventListener("popstate", route);
addEventListener("storage", ({ key }) => {
  if (!openGame) return byId("lobby").hidden || showLobby();
  const stored = key === keyOf(openGame.id) ? readGame(openGame.id) : undefined;
  if (stored) table?.hideHand?.();
  if (stored) showNotice({ ...openGame, state: stored.record === openGame.game.record ? "saved" : "behind" });
});

drawDrills((game) => goTo({ drills: game }));
startEngine();
route();
