// The part of an item that is done on another page: a lesson to read, or code to write in a notebook.

import { h } from "../../web/lib/dom.js";
import { pageData, siteUrl } from "../../web/lib/site.js";

/** @typedef {import("./saved-work.js").Item} Item */
/** @typedef {(intent: object) => void} Send */

const LONGEST_CODE = 20_000;

/** @type {Map<string, { page: string, notebook: string }>} */
const lessons = new Map(Object.entries(pageData("ff-lessons")));

/**
 * @param {Item} item
 * @param {number} index
 * @param {string} key The hand-in's key, to which the notebook sends its code.
 * @param {Send} send
 */
export function drawTask(item, index, key, send) {
  if (!item.lesson) return [];
  return [item.kind === "lesson" ? reading(item, send) : writing(item, index, key, send)];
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
    const then = item.results.length ? "Then come back and answer below." : "Then come back to this one.";
    const words = item.read
      ? "The lesson is there whenever you need it."
      : `Read the lesson first. It opens in a new tab. ${then}`;
    const link = { class: className, href: siteUrl(lesson.page), target: "_blank", onclick, onauxclick: onclick };
    box.append(h("p", {}, words), h("a", link, "Open the lesson"));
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
  const lesson = lessons.get(item.lesson);
  const href = lesson && `${siteUrl(lesson.notebook)}&for=${encodeURIComponent(key)}`;
  const steps = [
    "Open the notebook. It opens in a new tab.",
    `Write “${item.name}” in its cell, and run that with Shift+Enter.`,
    "Run the cell that checks it. Your code then appears below.",
  ];
  const isBot = item.kind === "games";
  const rows = Math.min(Math.max(item.text.split("\n").length + 1, 5), 24);
  const code = h("textarea", {
    id: "code",
    rows,
    readonly: isBot,
    spellcheck: "false",
    maxlength: LONGEST_CODE,
  });
  code.value = item.text;
  code.oninput = () => send({ do: "write", item: index, text: code.value, typed: true });
  const played = item.games
    ? `Its ${item.games} games are in your hand-in.`
    : "Its games come back once it plays every deal to the end.";
  const remark = isBot ? item.note || played : "Your teacher reads it as it is here. You can also type or paste it in.";
  return h(
    "div.box",
    {},
    h("p", {}, item.question),
    h(
      "ol",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    href
      ? h("a", { class: item.text ? "action" : "action primary", href, target: "_blank" }, "Open the notebook")
      : missing(item),
    h("label.field", {}, "Your code", code),
    h("p.note", {}, remark),
  );
}
