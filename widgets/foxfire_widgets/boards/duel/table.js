/** Ashes: two sides, what is under way between them, and at the bottom what the player is asked for. */
import { h } from "../../front/dom.js";
import { drawCard as drawFullCard } from "./card.js";
import { drawDraft as drawPicker } from "./draft.js";
import { markSpareRows } from "./folding.js";
import { drawDie } from "./marks.js";
import { drawPending, drawPhase } from "./middle.js";
import { drawAction } from "./pressing.js";
import { makePopup } from "./popup.js";
import { shutSheetsOnClick } from "./sheet.js";
import { drawRows, drawSide } from "./side.js";
import { drawTray } from "./tray.js";
import { drawCards } from "./zones.js";

/**
 * @typedef {object} AshesParts
 * @property {import("./side.js").Side[]} sides
 * @property {import("./tile.js").Held[]} offer Cards from a pile, to be chosen among.
 * @property {{ move: string, sign: string }[]} actions
 * @property {import("./tray.js").Tray | null} tray
 *
 * @typedef {AshesParts & import("./middle.js").Middle & Omit<import("./pressing.js").Shared, "popup">} Board
 */

export const drawCard = drawFullCard;
export const drawDraft = drawPicker;
export const drawPiece = drawDie;

/**
 * @param {Board} board
 * @param {import("./pressing.js").Context} context
 */
export function drawBoard(board, context) {
  const { faces, powers, results } = board;
  const memory = context.live ? context.memory : {};
  const table = { ...context, memory, faces, powers, results, popup: makePopup(memory) };
  const [near, far] = [context.near, 1 - context.near];
  const tray = context.live ? board.tray : null;

  const rows = board.sides.map((side, seat) => drawRows(side, seat, board.set_up, table));
  const pending = drawPending(board, table);
  const offer = board.offer.length ? drawCards("offer", "Cards to choose from", board.offer, table) : null;
  const buttons = board.actions.flatMap(({ move, sign }) => drawAction(move, table, sign) ?? []);
  const actions = buttons.length
    ? h("div.ff-ashes-actions", { role: "group", "aria-label": "Actions", "data-row": true }, buttons)
    : null;
  markSpareRows({ near: rows[near], far: rows[far], pending, offer, actions, hasTray: tray !== null });

  const side = (/** @type {number} */ seat) => drawSide(board.sides[seat], seat, rows[seat], table);
  const element = h("div.ff-ashes.ff-ashes-board", {}, side(far), drawPhase(board, table), pending, side(near));
  const asked = tray
    ? [drawTray(tray, board.sides[tray.seat], rows[tray.seat], offer, actions, table)]
    : [offer, actions];
  element.append(...asked.flatMap((part) => part ?? []), table.popup.element);
  shutSheetsOnClick(element);
  return element;
}
