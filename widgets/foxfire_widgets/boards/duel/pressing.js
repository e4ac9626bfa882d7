/** Pressing a card, die or pile makes its move, opens a menu of its moves, or shows it in the popup. */
import { h, named } from "../../front/dom.js";
import { drawDie, mark } from "./marks.js";
import { drawSheet } from "./sheet.js";

/**
 * @typedef {import("./popup.js").Memory & { openPiles?: number }} Memory `openPiles` is the seat whose sheet is open.
 * @typedef {import("../../front/types.js").Context<Memory>} Context
 * @typedef {Context & Shared} Table What every part of the board is drawn with.
 *
 * @typedef {object} Shared
 * @property {Record<string, import("./card.js").Face>} faces
 * @property {Record<string, import("./card.js").Ability>} powers The dice powers, by kind.
 * @property {Record<string, string>} results The die that a move would turn up, by move.
 * @property {import("./popup.js").Popup} popup
 *
 * @typedef {object} Pressable A card, some dice or a pile.
 * @property {string} key
 * @property {string} name
 * @property {string[]} moves
 * @property {HTMLElement} picture
 * @property {string} [about] More for a screen reader.
 * @property {() => (HTMLElement | null)[]} [details] What the popup shows of it.
 */

/**
 * A row of pressable items, followed by their menus.
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(press: (item: Pressable) => HTMLElement) => (HTMLElement | null | false)[]} draw
 * @param {Table} table
 */
export function drawRow(tag, attributes, draw, table) {
  /** @type {HTMLElement[]} */
  const menus = [];
  const children = draw((item) => pressable(item, menus, table));
  return h(tag, { role: "group", ...attributes }, children, menus);
}

/**
 * A move's button that shows its label.
 * @param {string} move
 * @param {Table} table
 * @param {string} [sign] The sign of the action that it costs.
 */
export function drawAction(move, table, sign) {
  const control = table.control(move);
  const icon = move in table.results ? drawDie(table.results[move]) : sign ? mark(sign) : null;
  return control ? table.button(move, h("span.ff-ashes-action", {}, icon, control.label)) : null;
}

/**
 * Whether a part of the board has a move's button in it.
 * @param {HTMLElement} part
 */
export function hasMove(part) {
  return part.querySelector("[data-move]") !== null;
}

/**
 * @param {Pressable} item
 * @param {HTMLElement[]} menus
 * @param {Table} table
 */
function pressable(item, menus, table) {
  const { key, name, picture, about, details } = item;
  const moves = item.moves.filter((move) => table.control(move));
  const move = moves.length === 1 ? moves[0] : undefined;
  const element = move
    ? table.button(move, picture, { lift: Boolean(details) && !table.isMarked(move), describe: about })
    : h(
        "button.ff-move",
        { type: "button", "data-read": !moves.length },
        named(picture, about ? `${name}. ${about}` : name),
      );
  element.dataset.key = key; // Keyed by the card, not the move, so it keeps the focus when its move changes.
  if (moves.length > 1) menus.push(drawMenu(element, item, moves, table));
  if (details) table.popup.watch(element, key, () => [drawAdvice(element, move, table), ...details()]);
  return element;
}

/**
 * The menu of a card that offers several moves. It starts open if a lesson or a hint points to one of them.
 * @param {HTMLElement} opener
 * @param {Pressable} item
 * @param {string[]} moves
 * @param {Table} table
 */
function drawMenu(opener, { key, name, details }, moves, table) {
  const isLegal = moves.some((move) => !table.control(move)?.refusal);
  const isOpen = moves.some(table.isMarked);
  opener.toggleAttribute("data-legal", isLegal);
  opener.toggleAttribute("data-holds-marked", isOpen);
  opener.classList.toggle("ff-forbidden", !isLegal);
  opener.setAttribute("data-moves", JSON.stringify(moves));
  const read = {
    key: `read ${key}`,
    name: `Read ${name}`,
    moves: [],
    picture: h("span.ff-ashes-action", {}, "Read"),
    details,
  };
  const actions = moves.map((move) => drawAction(move, table));
  const extra = details && pressable(read, [], table);
  return drawSheet(opener, name, h("div.ff-ashes-menu", {}, actions), { isOpen, extra });
}

/**
 * Over the card in the popup: why its move is refused, or how to make it.
 * @param {HTMLElement} element
 * @param {string | undefined} move
 * @param {Table} table
 */
function drawAdvice(element, move, table) {
  const control = move ? table.control(move) : undefined;
  if (control?.refusal) return h("p.ff-ashes-remark", {}, h("b", {}, "Not now. "), control.refusal.text);
  const again = element.classList.contains("ff-lifted") && "Tap again: ";
  return control ? h("p.ff-ashes-remark", {}, h("b", {}, again, control.label)) : null;
}
