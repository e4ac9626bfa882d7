// What the referee, the play page and an embedded table share.

import { call, engineNote, untilAnswered } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";

/** @param {unknown} error What went wrong, or null once nothing is. */
export function showProblem(error) {
  byId("problem").textContent = error instanceof Error ? error.message : (error ?? "");
  if (error) byId("problem").scrollIntoView({ block: "nearest" });
}

let waiting = 0;
/** @type {ReturnType<typeof engineNote> | undefined} */
let note;

/**
 * Like `call`, with a note on the page while Python starts. If it cannot, this waits until "Try again" has worked.
 * @param {string} name
 * @param {Record<string, unknown>} keywords
 * @returns {Promise<any>}
 */
export async function ask(name, keywords) {
  note ??= engineNote();
  if (!note.element.isConnected) document.querySelector("main")?.append(note.element);
  note.want(++waiting > 0);
  try {
    return await untilAnswered(() => call(name, keywords));
  } finally {
    note.want(--waiting > 0);
  }
}

/**
 * Fill an element with buttons of which one is pressed.
 * @param {HTMLElement} place
 * @param {{ name: string, title: string }[]} choices
 * @param {string} current
 * @param {(name: string) => void} choose
 */
export function drawSwitch(place, choices, current, choose) {
  const hadFocus = place.contains(document.activeElement);
  const buttons = choices.map(({ name, title }) =>
    h(
      "button",
      { type: "button", value: name, "aria-pressed": String(name === current), onclick: () => choose(name) },
      title,
    ),
  );
  place.replaceChildren(...buttons);
  place.hidden = choices.length < 2;
  if (hadFocus) buttons.find((button) => button.value === current)?.focus();
}

/**
 * Keep something with this tab's place in its history, where it outlasts a reload even if storage is blocked.
 * @param {unknown} state
 * @param {Record<string, string>} query
 * @param {string} [fragment] With its `#`.
 */
export function keepInTab(state, query, fragment = "") {
  try {
    history.replaceState(state, "", `${location.pathname}?${new URLSearchParams(query)}${fragment}`);
  } catch {
    // Safari limits how often this may be done. The next change is kept again.
  }
}
