// A step's question in the editor: its kind, the fields that this kind needs, and what the engine makes of them.

import { drawAnswer } from "./paper.js";
import { all, byId, h } from "../../web/lib/dom.js";

/** @typedef {import("./drafts.js").Step} Step */
/** @typedef {import("./step-form.js").Shown} Shown */
/** @typedef {import("./step-form.js").Change} Change */

/** @type {Record<string, string>} */
export const KINDS = {
  "": "Nothing",
  winner: "Who takes the trick?",
  allowed: "Which moves are allowed?",
  next: "What happens next?",
  move: "Find the move",
  choice: "A choice of your own",
  number: "A number",
  sentences: "A few sentences",
};
const OWN_QUESTION = ["choice", "number", "sentences"];
const MOST_OPTIONS = 20;

/**
 * @param {string} label
 * @param {string | undefined} value
 * @param {(text: string) => void} keep
 * @param {Record<string, string | number>} attributes With `rows`, it takes several lines.
 */
export function textField(label, value, keep, attributes) {
  const box = attributes.rows ? h("textarea", attributes) : h("input", { autocomplete: "off", ...attributes });
  box.value = value ?? "";
  box.oninput = () => keep(box.value);
  return h("label.field", {}, label, box);
}

/**
 * @param {string[]} offered
 * @param {string} chosen
 * @param {Change} change
 */
export function drawKinds(offered, chosen, change) {
  const labels = ["", ...offered].map((ask) => {
    const onchange = () => change({ ask }, { ask });
    return h("label", {}, h("input", { type: "radio", name: "kind", checked: ask === chosen, onchange }), KINDS[ask]);
  });
  byId("kinds").replaceChildren(byId("kinds").firstElementChild, ...labels);
}

/**
 * @param {() => Step} current
 * @param {Shown} shown
 * @param {Change} change
 */
export function questionFields(current, shown, change) {
  const { ask, question, number, explanation } = current();
  if (!ask) return [];
  const isOwn = OWN_QUESTION.includes(ask);
  const wording = textField(
    isOwn ? "Your question" : "Your own wording (optional)",
    question,
    (text) => change({ question: text }),
    { maxlength: 500, placeholder: isOwn ? "" : KINDS[ask] },
  );
  const numberHelp = { maxlength: 40, placeholder: "Such as 3, 0.25, 1/4 or 25%" };
  const why = ask === "sentences" ? "A good answer, for your key" : "Your explanation, shown with the answer";
  const fields = [
    wording,
    ask === "next" && eventField(shown, change),
    ask === "move" && moveFields(current, shown, change),
    ask === "choice" && optionFields(current, change),
    ask === "number" && textField("The right number", number, (text) => change({ number: text }), numberHelp),
    ["move", "choice", "number"].includes(ask) && ruleField(current(), shown, change),
    textField(`${why} (optional)`, explanation, (text) => change({ explanation: text }), { maxlength: 2000, rows: 2 }),
  ];
  return fields.filter((field) => field !== false);
}

/**
 * @param {Step} step
 * @param {Shown} shown
 */
export function drawKey({ ask }, { problem, question, key }) {
  const parts = [];
  if (problem) parts.push(h("p.lacking", {}, problem));
  else if (ask === "sentences") parts.push(h("p", {}, "In an assignment, you read these answers yourself."));
  else if (key) parts.push(h("p.note", {}, question), ...drawAnswer(key));
  if (ask === "number" && key) {
    parts.push(
      h("p.note", {}, "A fraction, a decimal or a percentage will do, exact or rounded to two figures or more."),
    );
  }
  const text = parts.map((part) => part.textContent).join("");
  if (byId("key").textContent !== text) byId("key").replaceChildren(...parts);
}

/**
 * @param {Shown} shown
 * @param {Change} change
 */
function eventField({ events, event }, change) {
  const options = events.map(([number, text]) => new Option(text, String(number), false, number === event));
  const select = h("select", {}, options);
  select.onchange = () => change({ event: Number(select.value) }, {});
  return events.length > 0 && h("label.field", {}, "What they must foresee", select);
}

/**
 * @param {() => Step} current
 * @param {Shown} shown
 * @param {Change} change
 */
function moveFields(current, { legal }, change) {
  const boxes = legal.map(([value]) =>
    h("input", { type: "checkbox", value, checked: current().moves?.includes(value) }),
  );
  const onchange = () => change({ moves: boxes.filter((box) => box.checked).map((box) => box.value) }, {});
  const labels = legal.map(([, label], place) => h("label", {}, boxes[place], label));
  return h("fieldset.kinds", { onchange }, h("legend", {}, "Tick each move that counts as right"), labels);
}

/**
 * There is always an empty row at the end, for one more option.
 * @param {() => Step} current
 * @param {Change} change
 */
function optionFields(current, change) {
  const group = h("fieldset.options", {}, h("legend", {}, "Your options. Tick the right one, or all that apply."));
  const inputs = (/** @type {string} */ type) => /** @type {HTMLInputElement[]} */ (all(group, `[type=${type}]`));

  function addRow(text = "", checked = false) {
    const name = `Option ${inputs("text").length + 1}`;
    const tick = h("input", { type: "checkbox", checked, "aria-label": `${name} is right` });
    const box = h("input", { type: "text", value: text, maxlength: 200, placeholder: name, "aria-label": name });
    group.append(h("div.field", {}, h("label", {}, tick), box));
  }

  function leaveRoom() {
    const hasRoom = () => inputs("text").length >= 2 && !inputs("text").at(-1)?.value;
    while (!hasRoom() && inputs("text").length < MOST_OPTIONS) addRow();
  }

  current().options?.forEach((text, place) => addRow(text, current().right?.includes(place)));
  leaveRoom();
  group.oninput = () => {
    const right = inputs("checkbox").flatMap((tick, place) => (tick.checked ? [place] : []));
    change({ options: inputs("text").map((box) => box.value), right });
    leaveRoom();
  };
  return group;
}

/**
 * @param {Step} step
 * @param {Shown} shown
 * @param {Change} change
 */
function ruleField({ rule }, { rules }, change) {
  const groups = [...new Set(rules.map(([, topic]) => topic))].map((label) => {
    const within = rules.filter(([, topic]) => topic === label);
    const options = within.map(
      ([id, , text]) => new Option(text.replace(/^(.{70}).+/s, "$1…"), id, false, id === rule),
    );
    return h("optgroup", { label }, options);
  });
  const select = h("select", {}, new Option("None", ""), groups);
  select.onchange = () => change({ rule: select.value }, {});
  return h("label.field", {}, "A rule to show after a wrong answer (optional)", select);
}
