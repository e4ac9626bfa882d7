/** Duet's cards, with their paws. */
import { art, counted, h } from "../../front/dom.js";
import { drawCard as drawSuitedCard } from "../tricks/card.js";

/** @typedef {import("../tricks/card.js").Face & { paws?: number }} Face */

const PICTURED = ["Musician", "Foxes", "Gazelle", "Gift", "Royal Heir"];
const MOST_PAWS_DRAWN = 3;

/** @param {Face} face */
export function drawCard(face) {
  const card = drawSuitedCard(face, PICTURED);
  const count = face.paws ?? 0;
  const paws =
    count > MOST_PAWS_DRAWN ? [h("b", {}, count), art("paw")] : Array.from({ length: count }, () => art("paw"));
  card.querySelector(".ff-card-window")?.after(h("span.ff-duet-paws", {}, paws));
  card.setAttribute("aria-label", `${card.getAttribute("aria-label")?.replace(/\.$/, "")}. ${pawsOf(face)}.`);
  return card;
}

/** @param {Face} face */
export function pawsOf(face) {
  return face.paws ? counted(face.paws, "paw") : "No paws";
}
