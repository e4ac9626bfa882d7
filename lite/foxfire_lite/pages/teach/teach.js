// teach/: a teacher ticks items, and the engine makes their link. The draft outlasts a reload.

import { allDrafts, studyOf } from "../study/drafts.js";
import { call, engineNote, Refusal } from "../../web/python/engine.js";
import { editionLine } from "../shared/game-switch.js";
import { otherBoxes, ownBox, ownEdition } from "../../web/lib/boxes.js";
import { latestOnly } from "../../web/lib/latest.js";
import { checked, hasTypes } from "../../web/lib/checked.js";
import { all, byId, counted, h, isRepeatClick } from "../../web/lib/dom.js";
import { pageData, siteUrl } from "../../web/lib/site.js";
import { whileRestoring } from "../../web/lib/kept.js";

/** @typedef {{ label: string, item: any, most: number }} Pick See picks.py. */
/** @typedef {{ id: string, count: number }} Chosen */

const LONG_LINK = 2000;

/** @type {Record<string, Pick>} */
const picks = pageData("ff-picks");
const draft = checked("teach-draft", 1, { what: "your draft", isWhole, place: byId("draft") });
const [title, note, link] = ["title", "note", "link"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
const boxes = () => /** @type {HTMLInputElement[]} */ (all(document, ".picks input"));
const starting = engineNote({ retry: makeLink });
starting.want(false);
byId("made").before(starting.element);

/** @type {Chosen[]} */
let chosen = [];
let seed = 0;
const begin = latestOnly();

/** @param {any} value */
function isWhole(value) {
  const isChosen = (/** @type {any} */ entry) => hasTypes(entry, { id: "string", count: "number" });
  const hasTexts = hasTypes(value, { title: "string", note: "string" });
  return hasTexts && Number.isInteger(value.seed) && Array.isArray(value.chosen) && value.chosen.every(isChosen);
}

/** @param {Chosen[]} list It may name a lesson that the site has since dropped. */
const onOffer = (list) => list.filter(({ id }) => Object.hasOwn(picks, id));

/** Offer the studies that this browser keeps, as they are now. */
function listStudies() {
  for (const id of Object.keys(picks)) if (id.startsWith("study:")) delete picks[id];
  const labels = allDrafts(byId("draft")).map((found) => {
    const [id, study] = [`study:${found.id}`, studyOf(found)];
    picks[id] = { label: study.title, item: { kind: "study", study }, most: 0 };
    const detail = h("small", {}, `${counted(study.steps.length, "step")}, the same for everybody`);
    return h("label", {}, h("input", { type: "checkbox", value: id }), h("span", {}, study.title, detail));
  });
  byId("studies").replaceChildren(...labels);
}

/** The study page sends a teacher here with the study to tick. */
function tickSentStudy() {
  const id = `study:${new URLSearchParams(location.search).get("study")}`;
  if (!Object.hasOwn(picks, id)) return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  title.value ||= picks[id].label;
  if (!chosen.some((entry) => entry.id === id)) choose([...chosen, { id, count: 0 }]);
  else changed();
  byId("draft").scrollIntoView({ block: "nearest" });
}

function showKept() {
  listStudies();
  const found = draft.read() ?? { title: "", note: "", seed: 0, chosen: [] };
  [title.value, note.value, seed, chosen] = [found.title, found.note, found.seed, onOffer(found.chosen)];
  drawChosen();
  drawUndo();
  makeLink();
}

function drawUndo() {
  const earlier = draft.readReplaced();
  const items = onOffer(earlier?.chosen ?? []);
  const isSameList = JSON.stringify(items) === JSON.stringify(chosen);
  byId("undo").hidden = !items.length || (isSameList && earlier.seed === seed);
  byId("undo").textContent = `Go back to the earlier ${isSameList ? "questions" : `list of ${items.length}`}`;
}

async function makeLink() {
  const isCurrent = begin();
  const items = chosen.map(({ id, count }) => (picks[id].most ? { ...picks[id].item, count } : picks[id].item));
  const spec = { title: title.value.trim() || title.placeholder, note: note.value, seed, items };
  byId("made").ariaBusy = "true";
  starting.want(items.length > 0);
  let made, problem;
  try {
    made = items.length ? await call("assignments.make", { spec }) : null;
  } catch (error) {
    problem = error instanceof Refusal ? error.message : "";
  }
  if (!isCurrent()) return;
  link.value = made ? `${siteUrl("assignment/index.html")}#${made.link}` : "";
  byId("try").setAttribute("href", link.value);
  byId("make-problem").textContent = problem ?? "";
  byId("total").textContent = made
    ? `${items.length === 1 ? "1 item" : `${items.length} items`}, marked out of ${made.out_of}.`
    : "";
  byId("copied").textContent = "";
  byId("long").hidden = link.value.length <= LONG_LINK;
  byId("made").hidden = !made;
  byId("made").ariaBusy = "false";
}

/** @param {(value: unknown) => boolean} [keep] `draft.replace` for a change that loses something. */
function changed(keep = draft.write) {
  keep({ title: title.value, note: note.value, seed, chosen });
  drawUndo();
  return makeLink();
}

/**
 * @param {Chosen[]} list
 * @param {string} [focus] The selector of the control that is to have the focus afterwards.
 * @param {boolean} [isLoss] Whether the change needs an undo.
 */
function choose(list, focus, isLoss = list.length < chosen.length) {
  chosen = list;
  drawChosen();
  changed(isLoss ? draft.replace : draft.write);
  if (focus) (all(document, `${focus}:enabled`)[0] ?? all(document, "#chosen button:enabled")[0] ?? title).focus();
}

function drawChosen() {
  for (const box of boxes()) box.checked = chosen.some(({ id }) => id === box.value);
  byId("chosen").replaceChildren(...chosen.map(row));
  byId("nothing").hidden = chosen.length > 0;
  byId("clear").hidden = chosen.length === 0;
  byId("columns").hidden = !chosen.some(({ id }) => picks[id].most);
}

/**
 * @param {Chosen} entry
 * @param {number} index
 */
function row(entry, index) {
  const { label, most, item } = picks[entry.id];
  const game =
    item.kind === "drill" || item.kind === "puzzle"
      ? all(document, "[data-tab]").find((tab) => tab.dataset.tab === item.game)
      : null;
  const name = game ? `${game.textContent}: ${label}` : label;
  const others = chosen.filter((other) => other !== entry);
  const numbers = Array.from({ length: most + 1 }, (_, count) => count).slice(item.kind === "lesson" ? 0 : 1);
  const count = h("select", { "aria-label": `Questions for ${name}`, title: "Questions" });
  count.append(...numbers.map((number) => h("option", { selected: number === entry.count }, String(number))));
  count.onchange = () => {
    entry.count = Number(count.value);
    changed();
  };
  const raise = () =>
    choose([...others.slice(0, index - 1), entry, ...others.slice(index - 1)], `#chosen li:nth-child(${index}) .up`);
  const remove = (/** @type {MouseEvent} */ click) =>
    isRepeatClick(click) || choose(others, `#chosen li:nth-child(${index + 1}) .out`);
  return h(
    "li",
    {},
    h("span", {}, name),
    most ? count : "",
    h("button.up", { type: "button", "aria-label": `Move up: ${name}`, disabled: !index, onclick: raise }, "↑"),
    h("button.out", { type: "button", "aria-label": `Take out: ${name}`, onclick: remove }, "✕"),
  );
}

byId("maker").onchange = (/** @type {{ target: HTMLInputElement }} */ { target: box }) => {
  if (!box.matches(".picks input")) return;
  const others = chosen.filter(({ id }) => id !== box.value);
  choose(box.checked ? [...others, { id: box.value, count: picks[box.value].item.count ?? 0 }] : others);
};
const tabOf = (/** @type {string} */ name) => all(document, `[data-tab="${CSS.escape(name)}"]`)[0];

for (const tab of all(document, "[data-tab]")) {
  // Someone who has chosen a box has one tab for that game, and its panel leads to the other edition's.
  const name = tab.dataset.tab ?? "";
  const line = ownBox(name) && editionLine(name, (other) => tabOf(other).click());
  if (line) all(document, `[data-panel="${name}"]`)[0].prepend(line);
  tab.hidden = name !== ownEdition(name);
  tab.onclick = () => {
    tab.hidden = false;
    if (line) for (const { game } of otherBoxes(name)) tabOf(game).hidden = true;
    for (const other of all(document, "[data-tab]")) other.ariaPressed = String(other === tab);
    for (const panel of all(document, "[data-panel]")) panel.hidden = panel.dataset.panel !== tab.dataset.tab;
  };
}
title.oninput = note.oninput = () => changed();
link.onfocus = () => link.select();
byId("clear").onclick = () => choose([], "#title");
byId("undo").onclick = (/** @type {MouseEvent} */ click) => {
  const earlier = draft.readReplaced();
  if (isRepeatClick(click) || !earlier) return;
  seed = earlier.seed;
  choose(onOffer(earlier.chosen), "#title", true);
};
byId("redeal").onclick = (/** @type {MouseEvent} */ click) => {
  if (isRepeatClick(click)) return;
  seed = Math.floor(Math.random() * 1e9);
  changed(draft.replace).then(() => (byId("copied").textContent = "This is a new link, with other questions."));
};
byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(link.value);
    byId("copied").textContent = "The link is copied.";
  } catch {
    link.focus();
    byId("copied").textContent = "This browser does not let the page copy. Copy the link from its box.";
  }
};

draft.onChangeElsewhere(showKept);
addEventListener("storage", ({ key }) => key?.includes("study:") && showKept());
addEventListener("pageshow", ({ persisted }) => persisted && showKept());
whileRestoring(byId("maker"), showKept).then(tickSentStudy);
