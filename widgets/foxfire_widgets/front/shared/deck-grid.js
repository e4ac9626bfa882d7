/** The whole deck as one viewer knows it, and the tricks played so far. A tap on a card says how the viewer knows. */
import { all, art, h } from "../dom.js";

/**
 * See foxfire/core/hooks/deck_grid.py.
 * @typedef {{ card: string, name: string, rank: number, place: string, reason: string, chance: number }} GridCard
 * @typedef {{ cards: string[], leader: number, winner: number, text: string }} GridTrick
 *
 * @typedef {object} Grid
 * @property {string} title
 * @property {{ name: string, cards: GridCard[] }[]} suits
 * @property {Record<string, string>} places
 * @property {string[]} notes
 * @property {GridTrick[]} tricks
 * @property {Record<string, unknown>} faces Of the cards in the tricks.
 * @property {Record<string, string>} statements For each card that is placed by a deduction, the rule that it rests on.
 */

const ODDS = " A percentage is the chance that the other player holds it.";

/** @param {number} chance Of an unknown card, so it is never quite 0 or 1. */
const percent = (chance) => `${Math.min(Math.max(Math.round(chance * 100), 1), 99)}%`;

/**
 * @param {Grid} grid
 * @param {import("../types.js").Board} board
 */
export function drawDeckGrid(grid, board) {
  const isAnyUnknown = "unknown" in grid.places;
  const reason = h(
    "p.ff-grid-reason",
    { role: "status" },
    "Tap a card to see how this is known.",
    isAnyUnknown && ODDS,
  );

  /**
   * @param {GridCard} card
   * @param {string} suit
   */
  function drawCell({ card, name, rank, place, reason: why, chance }, suit) {
    function explain() {
      for (const other of all(cells, "button")) other.ariaPressed = String(other === cell);
      const statement = grid.statements[card];
      reason.replaceChildren(h("b", {}, `${name}. `), why, statement ? h("small", {}, statement) : "");
      cell.scrollIntoView({ block: "nearest" });
    }
    const attributes = { type: "button", "data-grid-card": card, "data-place": place, "aria-pressed": "false" };
    const cell = h(
      "button.ff-grid-card",
      { ...attributes, onclick: explain },
      h("b", {}, rank, art(suit), h("span.ff-unseen", {}, ` of ${suit}: `)),
      h("span", {}, grid.places[place], place === "unknown" && h("small", {}, ` ${percent(chance)}`)),
    );
    return cell;
  }

  const suits = grid.suits.map(({ name, cards }) => {
    const drawn = cards.map((card) => drawCell(card, name));
    return h("div.ff-grid-suit", { role: "group", "aria-label": name }, h("p", {}, art(name), ` ${name}`), drawn);
  });
  const cells = h("div.ff-grid-suits", {}, suits);
  const notes = grid.notes.length > 0 && h("p.ff-grid-notes", {}, grid.notes.join(" "));
  return h("div.ff-grid", {}, h("div.ff-grid-deck", {}, notes, cells, reason), drawTricks(grid, board));
}

/**
 * @param {Grid} grid
 * @param {import("../types.js").Board} board
 */
function drawTricks({ tricks, faces }, board) {
  const items = tricks.map(({ cards, text }) => {
    const drawn = cards.map((card) => board.drawCard(faces[card]));
    for (const card of drawn) card.removeAttribute("data-piece"); // The same card on the table is the one that moves.
    return h("li", {}, drawn, h("p", {}, text));
  });
  const list = items.length ? h("ol", {}, items) : h("p", {}, "None yet.");
  return h("div.ff-grid-tricks", { tabindex: -1 }, h("p.ff-eyebrow", {}, "Tricks played this round"), list);
}

/**
 * The grid by itself, as a notebook shows it.
 * @param {import("../types.js").GridScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawGridScene({ game, grid }, stage) {
  return h("div.ff-grid-alone", {}, h("p.ff-title", {}, grid.title), drawDeckGrid(grid, stage.boards[game]));
}
