/** Duet's cards, with their paws. */
import { art, counted, h } from "../../front/dom.js";
import { drawCard as drawSuitedCard } from "../tricks/card.js";

/** @typedef {import("../tricks/card.js").Face & { paws?: number }} Face */

/** @param {Face} face */
export function drawCard(face) {
  const card = drawSuitedCard(face);
  const paws = Array.from({ length: face.paws ?? 0 }, () => art("paw"));
  card.querySelector(".ff-card-window")?.after(h("span.ff-duet-paws", {}, paws));
  card.setAttribute("aria-label", `${card.getAttribute("aria-label")?.replace(/\.$/, "")}. ${pawsOf(face)}.`);
  return card;
}

/** @param {Face} face */
export function pawsOf(face) {
  return face.paws ? counted(face.paws, "paw") : "No paws";
}
