/** The small signs of Ashes: dice, costs, numbers and tokens. Each differs from the others by its shape. */
import { art, h } from "../../front/dom.js";

/** @typedef {{ sign: string, count: number, words: string }[]} Cost A sign is "main", "exhaustion", a die's face… */

/** @param {string} name */
export function mark(name) {
  return art(`ashes-${name}`);
}

/**
 * A die. Its outline shows its kind, and its picture its face.
 * @param {string} die "natural power"; "natural" for an exhausted one; or "basic", the symbol of any kind.
 */
export function drawDie(die) {
  const [kind, face] = die === "basic" ? ["any", die] : die.split(" ");
  return h(
    "span.ff-ashes-die",
    { "data-kind": kind, "data-face": face ?? "none" },
    face ? mark(face === "basic" ? face : die) : null,
  );
}

/**
 * @param {Cost} cost
 * @param {boolean} inWords Whether each sign has its words beside it.
 */
export function drawCost(cost, inWords) {
  const parts = cost.map(({ sign, count, words }) => {
    const picture = sign === "basic" || sign.includes(" ") ? drawDie(sign) : mark(sign);
    return h("span", {}, inWords ? [picture, words] : [count > 1 && count, picture]);
  });
  return h("span.ff-ashes-cost", { "data-words": inWords }, parts);
}

/**
 * A value with its sign, such as a unit's attack.
 * @param {string} name
 * @param {string | number} value
 */
export function drawValue(name, value) {
  return h("span.ff-ashes-value", { "data-value": name }, mark(name), value);
}

/**
 * The tokens on a card.
 * @param {Record<string, number>} tokens
 * @param {Record<string, string>} [instead] What to write on a token in place of its count.
 */
export function drawTokens(tokens, instead = {}) {
  const held = Object.entries(tokens).filter(([, count]) => count > 0);
  const drawn = held.map(([name, count]) =>
    h(
      "span.ff-ashes-token",
      { "data-token": name },
      mark(name === "charm" ? "charm-power" : name),
      instead[name] ?? count,
    ),
  );
  return h("span.ff-ashes-tokens", {}, drawn);
}
