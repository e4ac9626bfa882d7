/**
 * What gives way when a board has more rows than the screen has room for. Each row that can be spared is marked with
 * the height that the felt needs to show it, and folding.css hides it on a lower one. It is still in its side's sheet.
 */
import { hasMove } from "./pressing.js";

/** Each kind of row on a phone: the least height of a line of it, as the styles have it, and the buttons on a line. */
const LINES = {
  cards: { height: 66, buttons: 8 },
  offer: { height: 66, buttons: 5 },
  spells: { height: 48, buttons: 8 },
  dice: { height: 44, buttons: 7 },
  actions: { height: 48, buttons: 3 },
};
const BARS_AND_PHASE = 134;
const EMPTY_BATTLEFIELD = 22;
const PENDING = 44;
const TRAY_TITLE = 20;
/** The heights that folding.css knows. */
const STEPS = [420, 460, 500, 540, 580, 620, 660];

/**
 * @param {object} parts
 * @param {import("./side.js").Rows} parts.near
 * @param {import("./side.js").Rows} parts.far
 * @param {HTMLElement | null} parts.pending
 * @param {HTMLElement | null} parts.offer
 * @param {HTMLElement | null} parts.actions
 * @param {boolean} parts.hasTray
 */
export function markSpareRows({ near, far, pending, offer, actions, hasTray }) {
  const battlefields = [near.units, far.units];
  const mostWantedFirst = [...battlefields, near.hand, near.spells, far.spells, far.hand].flatMap((row) => row ?? []);
  // The battlefields give way only to a search through a pile.
  const isNeeded = (/** @type {HTMLElement} */ row) => hasMove(row) || (!offer && battlefields.includes(row));
  const rowHeight = (/** @type {HTMLElement} */ row) =>
    heightOf(row, row.matches(".ff-ashes-spells") ? LINES.spells : LINES.cards) || EMPTY_BATTLEFIELD;

  let height = BARS_AND_PHASE + (pending ? PENDING : 0) + heightOf(offer, LINES.offer);
  // A turn's five actions are squeezed onto one line. Its room is kept while the other player moves.
  height +=
    !actions || actions.querySelector('[data-move="end turn"]')
      ? LINES.actions.height
      : heightOf(actions, LINES.actions);
  if (hasTray) height += TRAY_TITLE + heightOf([near.dice, far.dice].find(hasMove) ?? null, LINES.dice);
  for (const row of mostWantedFirst.filter(isNeeded)) height += rowHeight(row);
  for (const row of mostWantedFirst.filter((row) => !isNeeded(row))) {
    height += rowHeight(row);
    row.dataset.needs = String(STEPS.find((step) => step >= height) ?? "more");
  }
}

/**
 * @param {HTMLElement | null} row
 * @param {{ height: number, buttons: number }} line
 */
function heightOf(row, { height, buttons }) {
  return height * Math.ceil((row?.querySelectorAll(":scope > button").length ?? 0) / buttons);
}
