// The list of the copies that are set aside: damaged ones, and those that met another in a restore.

import { kindOf } from "./kinds.js";
import { saveFile } from "../shared/save-file.js";
import { byId, dateAndTime, h, isRepeatClick } from "../../web/lib/dom.js";
import { asides, entryIn, readText, setAside, writeText } from "../../web/lib/storage.js";

/** @typedef {ReturnType<typeof asides>[number]} Aside */

const WHY = {
  damaged: "Found damaged on",
  backup: "From a backup that was restored on",
  replaced: "In use in this browser until",
};

/** @param {() => void} onChange */
export function drawAsides(onChange) {
  const found = asides();
  byId("aside").hidden = !found.length && !byId("aside-status").textContent;
  byId("asides").replaceChildren(...found.map((aside) => row(aside, onChange)));
}

/**
 * @param {Aside} aside
 * @param {() => void} onChange
 */
function row(aside, onChange) {
  const title = titleOf(aside);
  /** @type {(label: string, act: () => string | void) => HTMLElement} `act` gives a sentence if it changes anything. */
  const button = (label, act) => {
    const onclick = (/** @type {MouseEvent} */ click) => {
      const news = !isRepeatClick(click) && act();
      if (!news) return;
      byId("aside-status").textContent = `${title}: ${news}`;
      byId("aside-title").focus();
      onChange();
    };
    return h("button.action", { type: "button", onclick }, label);
  };
  function remove() {
    if (!confirm(`Delete this copy for good? ${title}.`)) return;
    aside.remove();
    return "the copy is deleted.";
  }
  const when = dateAndTime(aside.time);
  const buttons = [
    aside.why !== "damaged" && button("Use this one", () => swap(aside)),
    button("Download", () => saveFile("foxfire-set-aside.txt", aside.text, "text/plain")),
    button("Delete", remove),
  ];
  return h("li", {}, h("b", {}, title), h("p.note", {}, `${WHY[aside.why]} ${when}.`), h("div.actions", {}, buttons));
}

/**
 * Such as "Score pads (fox, score)" or "Work on assignments (Zoë Adams)".
 * @param {Aside} aside
 */
function titleOf({ name, text }) {
  const { start, title } = kindOf(name);
  const value = entryIn(text)?.value;
  const own = [value?.name, value?.title].find((label) => label && typeof label === "string");
  const detail = (own ?? name.slice(start.length).replaceAll(":", ", ")).slice(0, 120);
  return `${title || "Other work"}${detail ? ` (${detail})` : ""}`;
}

/**
 * Put a copy in use, and set aside the one that was.
 * @param {Aside} aside
 */
function swap({ name, text, remove }) {
  const here = readText(name);
  const isSafe = here === null || here === text || setAside(name, here, "replaced");
  if (!isSafe || !writeText(name, text)) return "nothing has changed, since this browser's storage is full.";
  remove();
  return here === null || here === text ? "that copy is in use." : "that copy is in use, and the other is set aside.";
}
