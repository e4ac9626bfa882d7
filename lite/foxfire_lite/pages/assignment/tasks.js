// The part of an item that is done on another page: a lesson to read, or code to write in a notebook.

import { IS_FRAMED, linkBeside } from "./beside.js";
import { isCode, standingOf } from "./code-words.js";
import { byId, dateAndTime, h, rowButton } from "../../web/lib/dom.js";
import { ownNotebookUrl, partsOf } from "../../web/lib/own-notebook.js";
import { pageData, siteUrl } from "../../web/lib/site.js";

/** @typedef {import("./saved-work.js").Item} Item */
/** @typedef {import("./saved-work.js").Version} Version */
/** @typedef {(intent: object) => void} Send */

const LONGEST_CODE = 20_000;
const NEW_TAB = IS_FRAMED ? "" : " It opens in a new tab.";

/** @type {Map<string, string>} The address of each. */
const lessons = new Map(Object.entries(pageData("ff-lessons")));

/**
 * @param {Item} item
 * @param {number} index
 * @param {string} key That of the student's work.
 * @param {Send} send
 */
export function drawTask(item, index, key, send) {
  if (!item.lesson) return [];
  return [item.kind === "lesson" ? reading(item, send) : writing(item, index, key, send)];
}

/**
 * Bring the words under the code up to date, while the student types.
 * @param {Item} item
 */
export function showStanding(item) {
  if (isCode(item)) byId("standing").textContent = standingOf(item);
}

/** @param {Item} item */
const missing = (item) => h("p", {}, `This site has no lesson “${item.lesson}”. Tell your teacher.`);

/**
 * @param {Item} item
 * @param {Send} send
 */
function reading(item, send) {
  const lesson = lessons.get(item.lesson);
  const onclick = () => send({ do: "read" });
  const className = item.read ? "action" : "action primary";
  const box = h("div.box.reading");
  if (!lesson)
    box.append(missing(item), h("button", { type: "button", class: className, onclick }, "Go on without it"));
  else {
    const then = item.results.length ? "Then come back and answer below." : "Then come back here.";
    const words = item.read ? "The lesson is there whenever you need it." : `Read the lesson first.${NEW_TAB} ${then}`;
    box.append(h("p", {}, words), linkBeside("Open the lesson", siteUrl(lesson), className, onclick));
  }
  return box;
}

/**
 * @param {Item} item
 * @param {number} index
 * @param {string} key
 * @param {Send} send
 */
function writing(item, index, key, send) {
  const [latest, ...earlier] = item.versions;
  const text = latest?.text ?? "";
  const steps = [
    `Open the notebook. You get a copy, in a folder with your name. Others who use this browser can reach that folder.${NEW_TAB}`,
    `Write “${item.name}” in its cell, and run that with Shift+Enter.`,
    "Run the cell that checks it. Your code then appears below.",
  ];
  const isBot = item.kind === "games";
  const rows = Math.min(Math.max(text.split("\n").length + 1, 5), 24);
  const code = h("textarea", { id: "code", rows, readonly: isBot, spellcheck: "false", maxlength: LONGEST_CODE });
  code.value = text;
  code.oninput = () => send({ do: "write", item: index, text: code.value, typed: true });
  const className = text ? "action" : "action primary";
  const use = (/** @type {Version} */ { time, revision }) =>
    send({ do: "use version", item: index, version: [time, revision] });
  return h(
    "div.box",
    {},
    h("p", {}, item.question),
    h("ol", {}, ...steps.map((step) => h("li", {}, step))),
    lessons.has(item.lesson)
      ? linkBeside("Open the notebook", ownNotebookUrl(key, item.lesson), className)
      : missing(item),
    h("p.standing", { id: "standing", role: "status" }, standingOf(item)),
    item.saw_solution && h("p.note", {}, "You have opened the solution, and your hand-in says so."),
    h("label.field", {}, "Your code", code),
    !isBot && h("p.note", {}, "You can also type or paste it in."),
    latest?.helpers.length ? folded("Its helpers", ...helperListings(latest.helpers)) : null,
    earlier.length > 0 && folded("Earlier versions", ...earlier.map((version) => earlierVersion(version, use))),
  );
}

/** @param {string[]} helpers Each file is shown by itself, so that no cell looks like a part of it. */
function helperListings(helpers) {
  const { files, statements } = partsOf(helpers);
  const cells = statements.length ? [["From other cells:", statements.join("\n\n")]] : [];
  const listings = [...cells, ...files.map(({ name, text }) => [`The file ${name}:`, text])];
  return listings.flatMap(([words, code]) => [h("p.note", {}, words), h("pre", { tabindex: 0 }, code)]);
}

/** @type {(title: string, ...parts: HTMLElement[]) => HTMLElement} */
const folded = (title, ...parts) => h("details", {}, h("summary", {}, title), parts);

/**
 * @param {Version} version
 * @param {(version: Version) => void} use
 */
function earlierVersion(version, use) {
  const { time, counts, verdict, check, text, helpers } = version;
  const when = time ? `${dateAndTime(Date.parse(time))}.` : "";
  const result = verdict || (check ? `Its check ${check}.` : "It was not checked.");
  return h(
    "div.version",
    {},
    h("p", {}, h("b", {}, when, counts && " This one counts."), " ", result),
    h("pre", { tabindex: 0 }, text),
    helperListings(helpers),
    rowButton("Go back to this one", () => use(version)),
  );
}
