/** A side's dice. Those that offer a move are buttons of their own, and the rest lie together. */
import { h } from "../../front/dom.js";
import { describeAbility, drawAbility } from "./card.js";
import { drawDie } from "./marks.js";
import { drawRow } from "./pressing.js";

/**
 * @typedef {import("./pressing.js").Table} Table
 * @typedef {import("./pressing.js").Pressable} Pressable
 * @typedef {{ die: string, count: number, moves: string[] }} Dice Dice that are alike.
 */

/**
 * @param {number} seat
 * @param {Dice[]} active
 * @param {Dice[]} exhausted
 * @param {Table} table
 */
export function drawDice(seat, active, exhausted, table) {
  const usable = active.filter(({ moves }) => moves.some(table.control));
  const rest = [...active.filter((dice) => !usable.includes(dice)), ...exhausted];
  const items = usable.map((dice) => usableDice(seat, dice, table));
  if (rest.length) items.push(idleDice(seat, rest, table));
  return drawRow("div.ff-ashes-dice", { "aria-label": "Dice" }, (press) => items.map(press), table);
}

/**
 * @param {number} seat
 * @param {Dice} dice
 * @param {Table} table
 * @returns {Pressable}
 */
function usableDice(seat, dice, table) {
  const { die, moves } = dice;
  const item = { key: `dice ${seat} ${die}`, name: inWords(dice), moves, picture: drawAlike(dice) };
  if (!moves.every((move) => move.startsWith("use"))) return { ...item, about: item.name };
  const kind = die.split(" ")[0];
  return { ...item, about: describeAbility(table.powers[kind]), details: () => [drawPower(kind, table)] };
}

/**
 * @param {number} seat
 * @param {Dice[]} pool
 * @param {Table} table
 * @returns {Pressable}
 */
function idleDice(seat, pool, table) {
  const name = pool.map(inWords).join(", ");
  const kinds = [...new Set(pool.map(({ die }) => die.split(" ")[0]))];
  return {
    key: `dice ${seat}`,
    name,
    moves: [],
    picture: h("span.ff-ashes-pool", {}, pool.map(drawAlike)),
    about: kinds.map((kind) => `The ${kind} power: ${describeAbility(table.powers[kind])}`).join(" "),
    details: () => [h("p.ff-ashes-remark", {}, `${name}.`), ...kinds.map((kind) => drawPower(kind, table))],
  };
}

/** @param {Dice} dice An exhausted die has a kind and no face. */
function inWords({ die, count }) {
  return die.includes(" ") ? `${count} ${die}` : `${count} exhausted ${die}`;
}

/** @param {Dice} dice */
function drawAlike({ die, count }) {
  return h(
    "span.ff-ashes-alike",
    { "data-dice": die },
    Array.from({ length: count }, () => drawDie(die)),
  );
}

/**
 * @param {string} kind
 * @param {Table} table
 */
function drawPower(kind, table) {
  const title = h("b", {}, `The ${kind} dice power`);
  const head = h("div.ff-ashes-card-head", { style: "--ff-die: 32px" }, drawDie(`${kind} power`), title);
  return h("div.ff-ashes-card", {}, head, drawAbility(table.powers[kind]));
}
