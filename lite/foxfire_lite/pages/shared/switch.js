// A row of buttons that chooses a game or a form.

import { h } from "../../web/lib/dom.js";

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
