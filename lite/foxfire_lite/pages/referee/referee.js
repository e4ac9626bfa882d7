// The referee: a game's form, and beside it the engine's verdict or a table to play the position out on.

import { askEngine } from "../shared/ask-engine.js";
import { byId, isRepeatClick } from "../../web/lib/dom.js";
import { clearResult, drawVerdict, drawWaiting, holdingTableStill, showPosition } from "./result.js";
import { drawGameSwitch } from "../shared/game-switch.js";
import { drawSwitch } from "../shared/switch.js";
import { earlierPads } from "./earlier-pads.js";
import { entryOf, isEmpty, readTab } from "./entries.js";
import { formView, partsOf, renamed } from "../shared/form.js";
import { latestOnly } from "../../web/lib/latest.js";
import { listStarts } from "./starts.js";
import { rememberGame } from "../../web/lib/last-game.js";
import { offerOtherEdition, sayCarried } from "./other-edition.js";
import { pageData } from "../../web/lib/site.js";
import { recordedSheet } from "./verdicts.js";
import { showProblem } from "../shared/problem.js";
import { startEngineEarly } from "../../web/python/engine.js";
import { whileRestoring } from "../../web/lib/kept.js";
import { writeAddress } from "./address.js";

/**
 * @typedef {import("../shared/form.js").Sheet} Sheet
 *
 * @typedef {object} Form See foxfire/core/hooks/forms.py.
 * @property {string} name
 * @property {string} title
 * @property {boolean} edits
 * @property {boolean} lasting
 * @property {string[]} recorded
 * @property {Record<string, string>} verdicts The file of recorded verdicts for each answer to the first recorded field.
 * @property {Sheet | null} blank
 * @property {string | null} usual The record that a form which edits starts from.
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {Form[]} forms
 * @property {string} positions
 * @property {string | null} otherEdition That edition's name, if the game has another.
 * @property {string} inWords If so, what this one is called in a sentence.
 */

/** @type {Game[]} */
const games = pageData("ff-games");
const begin = latestOnly();
const beginForm = latestOnly();

let game = games[0];
let form = game.forms[0];
/** @type {Promise<{ parts: any, view: ReturnType<typeof formView> }>} A form waits for its game's pictures. */
let drawing;
/** A link that could not be opened stays in the address until the form is used, so that it can be tried again. */
let hasBadLink = false;

const entry = () => entryOf(game.name, form);
const isPythonReady = () => document.documentElement.dataset.engine === "ready";

/**
 * @param {string | null} gameName
 * @param {string | null} formName
 */
function choose(gameName, formName) {
  game = games.find(({ name }) => name === gameName) ?? games[0];
  form = game.forms.find(({ name }) => name === formName) ?? game.forms[0];
  if (game.name === gameName) rememberGame(game.name);
}

/** Show the chosen form, with what was kept in it. */
async function open() {
  const isCurrent = beginForm();
  drawGameSwitch(byId("games"), games, game.name, (name) => name !== game.name && switchTo(name, form.name));
  drawSwitch(byId("forms"), game.forms, form.name, (name) => name !== form.name && switchTo(game.name, name));
  byId("referee").toggleAttribute("data-edits", form.edits);
  // A table fills the screen's height, so the verdict on its position goes under the form and not over the table.
  if (form.edits) byId("form").after(byId("pinned"));
  else byId("verdict").prepend(byId("pinned"));
  byId("reminder").hidden = !form.lasting;
  clearPage();
  const restored = restore();
  if (!isEmpty(entry().read())) await restored;
  if (isCurrent() && form.edits) listStarts(game.positions, startFrom);
}

function clearPage() {
  byId("form").replaceChildren();
  clearResult();
  offerOtherEdition(null, undefined, openCarried);
  listStarts(null, startFrom);
}

/** Draw the form afresh. What is on the page takes no input until the new one has taken its place. */
function restore() {
  const [{ name }, { blank }] = [game, form];
  drawing = partsOf(name).then((parts) => {
    const view = formView(parts, name, answer);
    if (blank) view.draw(blank);
    return { parts, view };
  });
  return whileRestoring(byId("actions"), () => whileRestoring(byId("form"), judge));
}

/**
 * @param {string} gameName
 * @param {string} formName
 */
function switchTo(gameName, formName) {
  forgetProblem();
  choose(gameName, formName);
  open();
}

function forgetProblem() {
  hasBadLink = false;
  showProblem(null);
  sayCarried("");
}

/**
 * Go to the other edition's form, with this game on its table. This edition's form keeps what it has.
 * @param {string} gameName
 * @param {string} base
 */
function openCarried(gameName, base) {
  entryOf(gameName, form).replace({ answers: {}, base }, "Undo replace");
  switchTo(gameName, form.name);
}

/** @param {() => void} change One that puts something else in place of the whole entry. */
function changeAll(change) {
  forgetProblem();
  change();
  restore();
}

/** @param {() => void} change One that takes the pad off the page. It is first put among the earlier pads. */
function leavePad(change) {
  const now = entry().read();
  const total = byId("headline").querySelector(".main")?.textContent ?? "An unfinished pad";
  if (form.lasting && !now.isLinked && !isEmpty(now)) earlierPads(game.name, form.name).add(now.answers, total);
  change();
}

/** @param {Record<string, unknown>} answers */
function bringBack(answers) {
  changeAll(() => leavePad(() => entry().replace({ answers }, "Undo replace")));
}

/** @param {string} base */
function startFrom(base) {
  changeAll(() => entry().replace({ answers: {}, base }, "Undo restart"));
}

/** @param {import("../shared/form.js").Field} field */
async function answer({ name, value, kind, undo = "", renames = {}, base: newBase }) {
  const { answers, base } = entry().read();
  if (kind === "action") {
    const changed = newBase ? { answers: {}, base: newBase } : { answers: renamed(answers, renames), base };
    return changeAll(() => entry().replace(changed, undo));
  }
  forgetProblem();
  const changed = { answers: { ...answers, [name]: value }, base: base ?? form.usual };
  const overwritesPad = form.lasting && kind === "buttons" && (answers[name] ?? value) !== value;
  if (overwritesPad) entry().replace(changed, "Undo change");
  else entry().enter(changed);

  // Until Python has scored a round, the pad has no next one, and a tap meant for that would overwrite this one.
  await (form.lasting && !isPythonReady() ? whileRestoring(byId("form"), judge) : judge());
  // Start Python only now, so that its download does not hold up the first, recorded verdict.
  startEngineEarly(game.name);
}

/**
 * A move on the table becomes the game that the form changes next.
 * @param {string} record
 */
function onMove(record) {
  forgetProblem();
  entry().enter({ answers: {}, base: record });
  judge(holdingTableStill);
}

/**
 * Bring the address, the form and the result into step with the entry.
 * @param {(draw: () => void) => void} [drawWith]
 */
async function judge(drawWith = (draw) => draw()) {
  const isCurrent = begin();
  const { answers, base = null } = entry().read();
  byId("verdict").ariaBusy = "true";
  drawActions();
  try {
    const written = hasBadLink || writeAddress(game.name, form.name, { answers, base });
    const [{ parts, view }, recorded] = await Promise.all([drawing, recordedSheet(form, answers), written]);
    if (!isCurrent()) return;
    const isShown = view.element.isConnected;
    if (!recorded && !isPythonReady()) drawWaiting(isShown ? "The verdict is on its way…" : "Opening the form…");
    /** @type {Sheet} */
    const sheet = recorded ?? (await askEngine("referee.judge", { game: game.name, form: form.name, answers, base }));
    if (!isCurrent()) return;
    drawWith(() => {
      view.draw(sheet);
      if (!isShown) byId("form").replaceChildren(view.element);
      if (form.edits || sheet.error || sheet.verdict.length) drawVerdict(sheet, game.name, parts);
      else drawWaiting("Answer the questions, and the verdict appears here.");
    });
    const other = form.edits && !sheet.variant ? games.find(({ name }) => name === game.otherEdition) : undefined;
    offerOtherEdition(sheet.record, other, openCarried);
    if (form.edits && sheet.record) await showPosition(game.name, sheet.record, isCurrent, onMove);
  } catch (error) {
    if (!isCurrent()) return;
    drawWaiting("There is no verdict. Clear the form to start again.");
    showProblem(error);
  } finally {
    if (isCurrent()) byId("verdict").ariaBusy = "false";
  }
}

function drawActions() {
  const label = entry().lastReplaced()?.label;
  Object.assign(byId("undo"), { hidden: !label, textContent: label ?? "" });
  earlierPads(game.name, form.name).draw(entry().read().answers, bringBack);
  byId("linked").hidden = !entry().read().isLinked;
  byId("own-pad").search = new URLSearchParams({ game: game.name, form: form.name });
}

/** Show what this page of the tab's history held when it was left or, if it is new, what its address holds. */
async function openAddress() {
  const query = new URLSearchParams(location.search);
  forgetProblem();
  choose(query.get("game"), query.get("form"));
  if (!readTab() && location.hash.length > 1) {
    const isCurrent = begin();
    beginForm();
    clearPage();
    drawWaiting("Opening the link…");
    byId("verdict").ariaBusy = "true";
    const asked = () => askEngine("referee.open_link", { link: location.hash.slice(1) });
    const linked = await whileRestoring(byId("actions"), asked).catch((error) => ({ error }));
    if (!isCurrent()) return;
    hasBadLink = "error" in linked;
    if (hasBadLink) showProblem(linked.error);
    else {
      choose(linked.game, linked.form);
      entry().receive(linked);
    }
  }
  open();
}

/**
 * @param {string} id
 * @param {() => void} change
 */
function onPress(id, change) {
  byId(id).addEventListener("click", (/** @type {MouseEvent} */ click) => {
    if (isRepeatClick(click)) return;
    byId("start").querySelector("select").selectedIndex = 0;
    changeAll(change);
  });
}

onPress("clear", () => leavePad(() => entry().replace({ answers: {} }, "Undo clear")));
onPress("undo", () => leavePad(() => entry().undo()));
onPress("adopt", () => entry().adopt());
for (const { name, forms } of games) {
  for (const pad of forms.filter(({ lasting }) => lasting)) {
    entryOf(name, pad).onChangeElsewhere(() => form === pad && restore());
  }
}
addEventListener("pageshow", ({ persisted }) => persisted && form.lasting && restore());
addEventListener("popstate", openAddress);
openAddress();
