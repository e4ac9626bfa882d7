// The lobby's list of saved games.

import { gameNamed, newOpponents, titleOf } from "./lobby.js";
import { downloadRecord } from "./record-files.js";
import { deletedGames, deleteGame, savedGames, undeleteGame } from "./saved-games.js";
import { byId, counted, dateAndTime, h, rowButton } from "../../web/lib/dom.js";
import { BY_LINK, SEAT_NAMES } from "../../web/lib/players.js";
import { call } from "../../web/python/engine.js";

/** @typedef {import("./saved-games.js").SavedGame} SavedGame */

const LISTED = 3;
/** @type {Record<string, string>} For each status of a game by link. */
const LINK_STATUS = {
  watch: "Your move",
  "go on": "Your move",
  move: "Your move",
  send: "Your move: send the link",
  wait: "Waiting for your friend",
};

/** @param {SavedGame} game */
const isFinished = (game) => Boolean(game.outcome) && [undefined, "wait", "over"].includes(game.status);

/** @param {{ game: SavedGame }} entry */
const isFriendWaiting = ({ game }) => ["watch", "go on", "move", "send"].includes(game.status ?? "");

/** @param {(id: string) => void} resume */
export function drawSavedGames(resume) {
  const { games: saved, newer } = savedGames();
  const redraw = () => drawSavedGames(resume);

  /** @param {{ id: string, game: SavedGame }} entry */
  function row({ id, game }) {
    function remove() {
      deleteGame(id);
      redraw();
      byId("saved-status").querySelector("button")?.focus();
    }
    const isOver = isFinished(game);
    const status = !isOver && LINK_STATUS[game.status ?? ""];
    return h(
      "li",
      {},
      h("h3", {}, titleOf(game)),
      status && h("p.standing", {}, h("strong", {}, status)),
      drawStanding(game),
      h("p.note", {}, [playersOf(game), movesOf(game), timeOf(game), game.outcome].filter(Boolean).join(" · ")),
      h(
        "div.actions",
        {},
        isOver ? rowButton("Look again", () => resume(id)) : rowButton("Carry on", () => resume(id), "action primary"),
        !status && rowButton("Download", () => downloadRecord(game)),
        rowButton("Delete", remove),
      ),
    );
  }

  function undoDelete() {
    undeleteGame();
    redraw();
    byId("saved-title").focus();
  }

  const list = (/** @type {typeof saved} */ some) => h("ul.saved-games", {}, some.map(row));
  const others = saved.filter((entry) => !isFriendWaiting(entry));
  const listed = [...saved.filter(isFriendWaiting), ...others.slice(0, LISTED)];
  const folded = others.slice(LISTED);
  const open = Boolean(byId("saved-list").querySelector("details[open]"));
  const older = h("details", { open }, h("summary", {}, `Older games (${folded.length})`));
  // The older rows wait until they are wanted, since each may need the engine to replay its game.
  const fillOlder = () => older.append(list(folded));
  if (open) fillOlder();
  else older.addEventListener("toggle", fillOlder, { once: true });
  byId("saved-list").replaceChildren(list(listed), folded.length ? older : "");

  const [deleted] = deletedGames();
  const leftAlone = `${newer === 1 ? "One game was" : `${newer} games were`} saved by a newer Foxfire, and left alone.`;
  byId("saved-status").replaceChildren(
    newer ? `${leftAlone} Reload the page to update. ` : "",
    ...(deleted ? [`Deleted: ${titleOf(deleted.game)}, ${timeOf(deleted.game)}. `, rowButton("Undo", undoDelete)] : []),
  );
  byId("saved").hidden = !saved.length && !newer && !deleted;
}

/** @param {SavedGame} game */
const timeOf = ({ time }) => dateAndTime(time);

/** @param {SavedGame} game */
const movesOf = ({ moves }) => moves && counted(moves, "move");

/** @param {SavedGame} game */
function playersOf({ game, opponent, seat }) {
  const known = gameNamed(game);
  const label = known && newOpponents(known).find(({ value }) => value === opponent)?.label;
  const hasOneSeat = opponent === BY_LINK || known?.bots.includes(opponent);
  return hasOneSeat ? `You are ${SEAT_NAMES[seat ? 1 : 0]} · ${label}` : label;
}

/**
 * How the game stands. If that was not saved with it, the engine works it out.
 * @param {SavedGame} game
 */
function drawStanding({ standing, record }) {
  const line = h("p.standing", {}, typeof standing === "string" ? standing : "");
  if (standing !== undefined) return line;
  call("games.summary", { text: record })
    .then((summary) => (line.textContent = summary.standing))
    .catch(() => {}); // Opening the game will say what is wrong.
  return line;
}
