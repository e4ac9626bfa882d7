/** A card's two versions side by side, with what differs marked. */
import { h } from "../../front/dom.js";
import { drawEmblem } from "./emblems.js";

/**
 * @typedef {import("./card.js").Face} Face
 * @typedef {string[]} Cell Runs of words, which are unmarked and marked in turn.
 *
 * @typedef {object} Versions See `CardVersions` in core/hooks/editions.py.
 * @property {"same" | "changed" | "new" | "gone"} change
 * @property {string} summary
 * @property {string[]} titles
 * @property {[string, Cell, Cell][]} rows
 * @property {Versions | null} errata
 */

/** @type {Record<string, Versions | Versions["change"]>} By the card's name. One with nothing to compare has a word. */
const known = {};

/** @param {typeof known} versions The bundle calls this once. */
export function learnVersions(versions) {
  Object.assign(known, versions);
}

/**
 * A line for the foot of a card.
 * @param {Face} face
 */
export function editionNote(face) {
  if (face.reborn === undefined) return ""; // A page for beginners leaves the note out.
  const versions = face.is_varied ? undefined : known[face.card];
  if (versions === "same") return "This card is the same in both editions.";
  return typeof versions === "object" ? ((face.is_as_printed && versions.errata) || versions).summary : face.reborn;
}

/**
 * For the pop-up: a line that unfolds into the two versions, if the card has two.
 * @param {Face} face
 */
export function drawFoldedVersions(face) {
  const versions = face.is_varied ? undefined : known[face.card];
  if (typeof versions !== "object") return null;
  return h("details.ff-ashes-both", {}, h("summary", {}, "Both versions"), drawBothVersions(face, versions));
}

/**
 * @param {Face} face
 * @param {Versions} versions
 */
export function drawBothVersions(face, versions) {
  const { summary, errata } = versions;
  return h(
    "div.ff-ashes-card.ff-ashes-versions",
    { role: "group", "aria-label": `${face.card} in both editions`, "data-deck": face.deck },
    h(
      "div.ff-ashes-card-head",
      {},
      h("span.ff-ashes-window", {}, drawEmblem(face)),
      h("div", {}, h("b", {}, face.card), h("small", {}, summary)),
    ),
    drawRows(versions),
    errata && [h("p.ff-ashes-card-note", {}, errata.summary), drawRows(errata)],
  );
}

/** @param {Versions} versions */
function drawRows({ change, titles, rows }) {
  const isPair = change === "changed" || change === "same";
  const drawRow = (/** @type {Versions["rows"][number]} */ [label, was, now]) =>
    h(
      "tr",
      { "data-changed": isPair && (was.length > 1 || now.length > 1) },
      h("th", { scope: "row" }, label),
      drawCell(was, isPair ? "del" : "span"),
      drawCell(now, isPair ? "ins" : "span"),
    );
  const headings = titles.map((title) => h("th", { scope: "col" }, title));
  return h("table", {}, h("thead", {}, h("tr", {}, h("td"), headings)), h("tbody", {}, rows.map(drawRow)));
}

/**
 * @param {Cell} cell
 * @param {string} tag What marks its words.
 */
function drawCell(cell, tag) {
  const runs = cell.flatMap((text, place) =>
    place % 2 ? [text.startsWith(" ") ? " " : "", h(tag, {}, text.trimStart())] : [text],
  );
  return h("td", {}, cell.length ? runs : h("i", {}, "none"));
}
