/** Pressing a card, die or pile makes its move, opens a menu of its moves, or shows it in the popup. */
import { all, h, named } from "../../front/dom.js";
import { drawDie, mark } from "./marks.js";

/**
 * @typedef {import("./popup.js").Memory & { openPiles?: Record<string, boolean> }} Memory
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
 * @param {Pressable} item
 * @param {HTMLElement[]} menus
 * @param {Table} table
 */
function pressable(item, menus, table) {
  const { key, name, picture, about, details } = item;
  const moves = item.moves.filter((move) => table.control(move));
  const marked = moves.find(table.isMarked);
  const move = marked ?? (moves.length === 1 ? moves[0] : undefined);
  const label = about ? `${name}. ${about}` : name;
  const plain = { type: "button", "data-key": key };
  let element;
  if (move) element = table.button(move, picture, { lift: Boolean(details) && !marked, describe: about });
  else if (moves.length)
    element = withMenu(h("button.ff-move", plain, named(picture, label)), name, moves, menus, table);
  else if (details) element = h("button.ff-move", { ...plain, "data-read": true }, named(picture, label));
  else return h("span.ff-ashes-static", { role: "img", "aria-label": label }, picture);
  element.dataset.key = key; // Keyed by the card, not the move, so it keeps the focus when its move changes.
  if (details) table.popup.watch(element, key, () => [...details(), drawAdvice(element, move, table)]);
  return element;
}

/**
 * @param {HTMLElement} opener
 * @param {string} name
 * @param {string[]} moves
 * @param {HTMLElement[]} menus
 * @param {Table} table
 */
function withMenu(opener, name, moves, menus, table) {
  const actions = moves.map((move) => drawAction(move, table));
  const menu = h("div.ff-ashes-menu", { role: "group", "aria-label": `Moves for ${name}`, hidden: true }, actions);
  const isLegal = moves.some((move) => !table.control(move)?.refusal);
  menus.push(menu);
  opener.toggleAttribute("data-legal", isLegal);
  opener.classList.toggle("ff-forbidden", !isLegal);
  opener.setAttribute("data-moves", JSON.stringify(moves));
  opener.setAttribute("aria-expanded", "false");
  opener.addEventListener("click", () => {
    const opens = menu.hidden;
    const board = opener.closest(".ff-ashes") ?? opener;
    for (const other of all(board, ".ff-ashes-menu")) other.hidden = true;
    for (const other of all(board, "[data-moves]")) other.setAttribute("aria-expanded", "false");
    if (!opens) return;
    menu.hidden = false;
    opener.setAttribute("aria-expanded", "true");
    all(menu, "button")[0].focus();
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    opener.click();
    opener.focus();
  });
  return opener;
}

/**
 * Under the card in the popup: why its move is refused, or how to make it.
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
