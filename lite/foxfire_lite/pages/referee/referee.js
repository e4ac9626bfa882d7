// The referee: a game's form, and beside it the engine's verdict or a table to play the position out on.

import { askEngine } from "../shared/ask-engine.js";
import { drawSwitch } from "../shared/switch.js";
import { keepInTab } from "../../web/lib/tab-state.js";
import { showProblem } from "../shared/problem.js";
import { latestOnly } from "../../web/lib/latest.js";
import { startEngine } from "../../web/python/engine.js";
import { formView, partsOf } from "../shared/form.js";
import { onLink } from "../../web/lib/links.js";
import { shareBar } from "../../web/lib/share.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { pageData, ruleUrl } from "../../web/lib/site.js";
import { stored } from "../../web/lib/storage.js";
import { showTable } from "../../web/python/table-host.js";
import { dataFile, recordedSheet } from "./verdicts.js";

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
 *
 * @typedef {{ name: string, title: string, forms: Form[], positions: string }} Game
 * @typedef {{ answers: Record<string, unknown>, base?: string }} Entry What has been put into one form.
 */

/** @type {Game[]} */
const games = pageData("ff-games");
/** @type {Record<string, Entry>} By game and form. */
const entries = history.state?.entries ?? {};
const share = shareBar({ here: "referee" });
const begin = latestOnly();
const beginForm = latestOnly();

let game = games[0];
let form = game.forms[0];
/** @type {any} */
let parts;
/** @type {ReturnType<typeof formView>} */
let view;
/** A form waits for its game's pictures, and a verdict waits for its form. */
let formShown = Promise.resolve();
/** @type {Awaited<ReturnType<typeof showTable>> | undefined} */
let table;
/** @type {Entry | undefined} What "Clear" took away, until something else is entered. */
let cleared;
/** @type {ReturnType<typeof stored> | undefined} Where a lasting form, such as the score pad, saves its answers. */
let pad;

const entry = () => (entries[`${game.name}/${form.name}`] ??= { answers: {} });

/** @param {Entry} changed */
function setEntry(changed) {
  entries[`${game.name}/${form.name}`] = changed;
  offerUndo(undefined);
  keepInTab({ entries }, { game: game.name, form: form.name });
  const isKept = pad?.write(changed.answers) ?? true;
  const cause = pad?.isNewer()
    ? "a newer Foxfire has saved one, which is left alone"
    : "its storage is blocked or full";
  showProblem(isKept ? null : `This browser is not saving the pad: ${cause}. This one lasts until you close the tab.`);
}

/** @param {Entry | undefined} lost */
function offerUndo(lost) {
  cleared = lost;
  byId("clear").textContent = lost ? "Undo clear" : "Clear";
}

/** Load the saved answers, which another tab may have changed. */
function readPad() {
  const answers = pad?.read();
  if (answers?.constructor === Object) entry().answers = answers;
}

/**
 * @param {string | null} gameName
 * @param {string | null} formName
 * @param {Entry} [given]
 */
async function open(gameName, formName, given) {
  const isCurrent = begin();
  game = games.find(({ name }) => name === gameName) ?? games[0];
  form = game.forms.find(({ name }) => name === formName) ?? game.forms[0];
  pad = form.lasting ? stored(`pad:${game.name}:${form.name}`, 1) : undefined;
  readPad();
  offerUndo(undefined);
  if (given) setEntry(given);
  drawSwitch(byId("games"), games, game.name, (name) => switchTo(name, form.name));
  drawSwitch(byId("forms"), game.forms, form.name, (name) => switchTo(game.name, name));
  byId("referee").toggleAttribute("data-edits", form.edits);
  for (const id of ["form", "headline", "reasons"]) byId(id).replaceChildren();
  removeTable();
  share.update(null);
  listPositions();

  formShown = showForm();
  await formShown;
  if (isCurrent()) await judge();
}

async function showForm() {
  const isCurrent = beginForm();
  const loaded = await partsOf(game.name);
  if (!isCurrent()) return;
  parts = loaded;
  view = formView(parts, game.name, answer);
  byId("form").replaceChildren(view.element);
  if (form.blank) view.draw(form.blank);
}

/**
 * @param {string} gameName
 * @param {string} formName
 */
function switchTo(gameName, formName) {
  showProblem(null);
  open(gameName, formName).catch(showProblem);
  keepInTab({ entries }, { game: game.name, form: form.name });
}

/** @param {import("../shared/form.js").Field} field */
async function answer({ name, value, kind }) {
  setEntry({ ...entry(), answers: { ...entry().answers, [name]: value } });
  const sheet = await judge();
  const isSettled = sheet?.verdict.length && (kind === "card" || kind === "emblems");
  if (isSettled) byId("headline").scrollIntoView({ block: "nearest" });
  // Start Python only now, so that its download does not hold up the first, recorded verdict.
  if (!Reflect.get(navigator, "connection")?.saveData && !document.documentElement.dataset.engine) startEngine();
}

/** @returns {Promise<Sheet | undefined>} Undefined if it was refused, or a later request has begun. */
async function judge() {
  const isCurrent = begin();
  const { answers, base = null } = entry();
  byId("verdict").ariaBusy = "true";
  try {
    await formShown;
    let sheet = await recordedSheet(form, answers);
    if (!isCurrent()) return;
    if (!sheet && document.documentElement.dataset.engine !== "ready") drawWaiting("The verdict is on its way…");
    sheet ??= /** @type {Sheet} */ (
      await askEngine("referee.judge", { game: game.name, form: form.name, answers, base })
    );
    if (!isCurrent()) return;
    view.draw(sheet);
    drawVerdict(sheet);
    if (!form.edits) share.update(sheet.record);
    else if (sheet.record) await showPosition(sheet.record, isCurrent);
    byId("table").hidden = !sheet.record;
    if (!sheet.record) share.update(null);
    return sheet;
  } catch (error) {
    if (!isCurrent()) return;
    drawWaiting("There is no verdict. Clear the form to start again.");
    showProblem(error);
  } finally {
    if (isCurrent()) byId("verdict").ariaBusy = "false";
  }
}

/** @param {string} text */
function drawWaiting(text) {
  byId("headline").replaceChildren(h("p.waiting", {}, text));
  byId("reasons").replaceChildren();
  share.update(null);
}

/** @param {Sheet} sheet */
function drawVerdict({ verdict, rulings, notes, error }) {
  const lines = error ? ["That cannot be, as it stands.", error] : verdict;
  if (!lines.length && !form.edits) return drawWaiting("Answer the questions, and the verdict appears here.");
  const paragraphs = lines.map((line, index) => h("p", { class: index ? "" : "main" }, line));
  if (byId("headline").textContent !== lines.join("")) byId("headline").replaceChildren(...paragraphs);
  const host = { ruleUrl: (/** @type {string} */ rule) => ruleUrl(game.name, rule) };
  byId("reasons").replaceChildren(
    ...notes.map((note) => h("p.note", {}, note)),
    ...(rulings.length && !error ? [h("h2", {}, "Why"), parts.drawRulings(rulings, { host })] : []),
  );
}

/**
 * A move on the table becomes the position that the form changes next.
 * @param {string} record
 * @param {() => boolean} isCurrent
 */
async function showPosition(record, isCurrent) {
  if (table?.report().record === record) return share.update(record);
  const place = h("div");
  let shown = "";
  /** @param {{ record: string }} report */
  function onChange({ record: now }) {
    const isMove = shown && shown !== now;
    shown = now;
    if (!isMove) return;
    setEntry({ answers: {}, base: now });
    share.update(now);
    judge();
  }
  const newTable = await showTable(place, { game: game.name, record, recall: true }, { onChange });
  if (!isCurrent()) return newTable.remove();
  removeTable();
  table = newTable;
  byId("table").replaceChildren(place);
  share.update(shown);
}

function removeTable() {
  table?.remove();
  table = undefined;
}

async function listPositions() {
  const listed = game;
  const select = byId("start").querySelector("select");
  byId("start").hidden = true;
  /** @type {{ title: string, record: string }[]} */
  const positions = (form.edits && (await dataFile(game.positions))) || [];
  if (listed !== game || !form.edits || !positions.length) return;
  select.replaceChildren(new Option("Choose a question…"), ...positions.map(({ title }) => new Option(title)));
  select.onchange = () => {
    if (!select.selectedIndex) return;
    setEntry({ answers: {}, base: positions[select.selectedIndex - 1].record });
    judge();
  };
  byId("start").hidden = false;
}

/** @param {string} link */
async function openLink(link) {
  const isCurrent = begin();
  showProblem(null);
  try {
    const opened = await askEngine("games.open_link", { link });
    if (!isCurrent()) return;
    const forms = games.find(({ name }) => name === opened.game)?.forms ?? [];
    const filled = forms.find(({ name, edits, lasting }) => name === opened.form && !edits && !lasting);
    const editor = forms.find(({ edits }) => edits);
    if (filled) await open(opened.game, filled.name, { answers: opened.answers });
    else if (editor) await open(opened.game, editor.name, { answers: {}, base: opened.record });
    else throw new Error("The referee has no form for this link's game. Open it on the play page.");
  } catch (error) {
    await open(game.name, form.name).catch(() => {});
    showProblem(error);
  }
}

byId("share").append(share.element);
byId("clear").addEventListener("click", (/** @type {MouseEvent} */ event) => {
  if (isRepeatClick(event)) return;
  const lost = cleared ? undefined : entry();
  open(game.name, form.name, cleared ?? { answers: {} }).catch(showProblem);
  offerUndo(lost);
});
addEventListener("storage", ({ key }) => {
  if (key !== pad?.key) return;
  readPad();
  judge();
});

if (!onLink(openLink)) {
  const query = new URLSearchParams(location.search);
  open(query.get("game"), query.get("form")).catch(showProblem);
}
