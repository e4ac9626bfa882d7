// Each kind of field that a form can ask for.

import { h, isRepeatClick } from "../../web/lib/dom.js";

/**
 * @typedef {object} Field
 * @property {"buttons" | "emblems" | "list" | "card" | "cards" | "number" | "flag" | "text" | "remark" | "action"} kind
 * @property {string} name
 * @property {string} label
 * @property {any} value
 * @property {{ value: unknown, label: string }[]} [options]
 * @property {string[][]} [rows]
 * @property {number} [least]
 * @property {number} [most]
 * @property {number} [lines]
 * @property {string} [undo] This and the next two belong to an action: see `Sheet.action`.
 * @property {Record<string, string | null>} [renames]
 * @property {string | null} [base]
 *
 * @typedef {object} Kit What a field needs to draw itself and report its answer.
 * @property {any} parts
 * @property {(card: string) => HTMLElement} drawCard
 * @property {(name: string, value: unknown) => void} answer
 * @property {(name: string | null | undefined, from: string) => void} pick Open one field's card picker, or none.
 */

/** @param {Field} field */
export const isCardField = (field) => field.kind === "card" || field.kind === "cards";

/**
 * @param {Field} field
 * @param {boolean} isOpen Whether its card picker is open.
 * @param {Kit} kit
 * @returns {HTMLElement} A list or a text box is updated by a "value" event, so that it need not be redrawn.
 */
export function drawField(field, isOpen, kit) {
  const drawers = {
    buttons: choice,
    emblems: choice,
    list,
    card: slot,
    cards: slot,
    number,
    flag,
    text,
    remark,
    action,
  };
  const element = drawers[field.kind](field, kit, isOpen);
  element.classList.add("form-field", `form-${field.kind}`);
  element.dataset.field = field.name;
  return element;
}

/** @typedef {(field: Field, kit: Kit, isOpen: boolean) => HTMLElement} Drawer */

/** @type {Drawer} */
function choice({ kind, name, label, value, options = [] }, { parts: { art, button }, answer }) {
  const buttons = options.map((option) => {
    const emblem = kind === "emblems" && art(option.label);
    const hasPicture = emblem && document.getElementById(emblem.firstChild.getAttribute("href").slice(1));
    // The second half of a double click either repeats the first, or lands on a button that has just moved here.
    const onPress = (/** @type {MouseEvent} */ click) => isRepeatClick(click) || answer(name, option.value);
    return button(`${name} = ${option.value}`, [hasPicture && emblem, option.label], onPress, {
      "aria-pressed": String(option.value === value),
      "data-value": String(option.value),
    });
  });
  const group = { role: "group", "aria-label": label, "data-unanswered": value === null };
  return h("div", group, h("p.form-label", {}, label), h("div.form-options", {}, buttons));
}

/** @type {Drawer} */
function list({ name, label, options = [] }, { answer }) {
  const select = h(
    "select",
    { "data-key": name },
    options.map((option) => new Option(option.label)),
  );
  select.addEventListener("change", () => answer(name, options[select.selectedIndex].value));
  const element = h("label", {}, h("span.form-label", {}, label), select);
  element.addEventListener("value", (/** @type {CustomEventInit} */ { detail }) => {
    const index = options.findIndex((option) => option.value === detail);
    if (select.selectedIndex !== index) select.selectedIndex = index;
  });
  return element;
}

/** @type {Drawer} */
function text({ name, label, lines }, { answer }) {
  const area = h("textarea", { "data-key": name, rows: lines, spellcheck: "false" });
  area.addEventListener("input", () => answer(name, area.value));
  const element = h("label", {}, h("span.form-label", {}, label), area);
  element.addEventListener("value", (/** @type {CustomEventInit} */ { detail }) => {
    if (document.activeElement !== area) area.value = detail;
  });
  return element;
}

/** @type {Drawer} */
function remark({ label }) {
  return h("p", {}, label);
}

/** @type {Drawer} */
function action({ name, label }, { parts: { button }, answer }) {
  return h(
    "div",
    {},
    button(name, label, (/** @type {MouseEvent} */ click) => isRepeatClick(click) || answer(name, null)),
  );
}

/** @type {Drawer} */
function flag({ name, label, value }, { answer }) {
  const box = h("input", { type: "checkbox", checked: value, "data-key": name });
  box.addEventListener("change", () => answer(name, box.checked));
  return h("label", {}, box, label);
}

/** @type {Drawer} */
function number({ name, label, value, least = 0, most = 0 }, { parts: { button }, answer }) {
  // At the end of its range a button stays focusable, so that the keyboard does not lose its place.
  const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ word) => {
    const isPossible = value + by >= least && value + by <= most;
    return button(`${name} ${word}`, sign, () => isPossible && answer(name, value + by), {
      "aria-label": `${label}: ${value}. One ${word}`,
      "aria-disabled": String(!isPossible),
      "data-step": String(by),
    });
  };
  return h("div", {}, h("span.form-label", {}, label), step(-1, "−", "fewer"), h("b", {}, value), step(1, "+", "more"));
}

/**
 * The chosen cards, which are tapped to change them.
 * @type {Drawer}
 */
function slot({ name, label, value }, { parts: { button }, drawCard, pick }, isOpen) {
  const cards = [value ?? []].flat().map(drawCard);
  const content = [
    h("span.form-label", {}, label),
    h("span.form-held", {}, cards.length ? cards : h("span.form-gap", { "aria-hidden": "true" }, "?")),
    h("span.form-hint", {}, cards.length ? "Change" : "Choose"),
  ];
  const attributes = { class: "form-slot", "aria-expanded": String(isOpen) };
  return h(
    "div",
    {},
    button(`slot ${name}`, content, () => pick(isOpen ? null : name, name), attributes),
  );
}

let lastPicked = "";

/**
 * A field's card picker. The cards are one stop for the Tab key, and the arrows move among them.
 * @param {Field} field
 * @param {Kit} kit
 * @returns {HTMLElement}
 */
export function drawPicker({ kind, name, label, value, rows = [] }, { parts: { button }, drawCard, answer, pick }) {
  const chosen = [value ?? []].flat();
  const grid = rows.map((row) =>
    row.map((card) => {
      const isChosen = chosen.includes(card);
      const element = h("button", { type: "button", "aria-pressed": String(isChosen), tabindex: -1 }, drawCard(card));
      Object.assign(element.dataset, { key: `${name} = ${card}`, value: card });
      element.addEventListener("click", (event) => {
        // The second half of a double click would undo the first, or answer the next field.
        if (isRepeatClick(event) && (kind === "card" || card === lastPicked)) return;
        lastPicked = card;
        answer(name, kind === "card" ? card : isChosen ? chosen.filter((other) => other !== card) : [...chosen, card]);
      });
      return element;
    }),
  );
  const cards = grid.flat();
  (cards.find((card) => card.ariaPressed === "true") ?? cards[0]).tabIndex = 0;

  const done = kind === "cards" && button(`${name} done`, "Done", () => pick(null, name), { class: "ff-primary" });
  const picker = h(
    "div.form-picker",
    { role: "group", "aria-label": label, "data-picker": name },
    h("p.form-label", {}, `${label}: tap ${kind === "card" ? "the card" : "each card, in or out"}`),
    grid.map((row) => h("div.form-row", {}, row)),
    done,
  );
  picker.addEventListener("focusin", (/** @type {FocusEvent} */ { target }) => {
    if (cards.some((card) => card === target)) for (const card of cards) card.tabIndex = card === target ? 0 : -1;
  });
  picker.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape") return pick(null, name);
    const width = grid[0].length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    const index = cards.findIndex((card) => card === event.target);
    if (!step || index < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    cards.at((index + step) % cards.length)?.focus();
  });
  return picker;
}
