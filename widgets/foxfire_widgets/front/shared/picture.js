/** Pictures: a position or some cards, with nothing to press. */
import { all, h } from "../dom.js";
import { drawVariantNote } from "./variant.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").Position} Position */

/**
 * @param {import("../types.js").PositionScene | import("../types.js").CardsScene} scene
 * @param {Stage} stage
 */
export function drawPicture(scene, stage) {
  if (scene.kind === "cards") {
    const cards = scene.cards.map(({ game, face, versions }) =>
      versions ? stage.boards[game].drawVersions?.(face, versions) : stage.boards[game].drawCard(face),
    );
    return h("div.ff-cards", {}, cards.length ? cards : "No cards.");
  }
  const felt = drawFelt(scene, stage, {});
  for (const piece of all(felt, "[data-piece]")) piece.removeAttribute("data-piece");
  return h("div.ff-picture", {}, scene.variant && drawVariantNote(scene.variant), felt);
}

/**
 * A game's board on the green cloth.
 * @param {Position} scene
 * @param {Stage} stage
 * @param {Partial<import("../types.js").Context>} controls What a live table adds.
 */
export function drawFelt(scene, stage, controls) {
  const you = scene.players.findIndex((player) => player.role === "you");
  const board = stage.boards[scene.game].drawBoard(scene.board, {
    scene,
    near: scene.viewer ?? Math.max(you, 0),
    live: false,
    control: () => undefined,
    isMarked: () => false,
    button: (_move, content) => content,
    ruleUrl: (rule) => (scene.variant ? null : (stage.host.ruleUrl?.(rule, scene.game) ?? null)),
    send: stage.send,
    memory: stage.memory.board,
    ...controls,
  });
  return h(
    "div.ff-felt",
    { "data-game": scene.game },
    board,
    scene.edition ? h("p.ff-edition", {}, scene.edition) : null,
  );
}

/**
 * Draw attention to some cards.
 * @param {HTMLElement} board
 * @param {string[]} cards
 */
export function spotlight(board, cards) {
  for (const card of all(board, "[data-card]"))
    card.classList.toggle("ff-spot", cards.includes(card.dataset.card ?? ""));
}
