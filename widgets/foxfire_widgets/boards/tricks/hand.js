/** A player's side of the table: a name plate and a hand, open or face down. */
import { counted, h } from "../../front/dom.js";
import { describe, drawBack } from "./card.js";
import { drawDeedBand, drawDeedRibbon } from "./deed.js";

/** @typedef {import("./card.js").Face} Face */
/** @typedef {{ hadMany?: boolean }} Memory Once a hand has been large, its cards stay small, so nothing jumps. */
/** @typedef {import("../../front/types.js").Context<Memory>} Context */
/** @typedef {{ hand: Face[] | null, size: number, deals: boolean, deed: import("./deed.js").Deed | null }} Seat */

/**
 * @typedef {object} SeatParts What a game adds to a seat.
 * @property {(face: Face) => HTMLElement} drawCard
 * @property {HTMLElement[]} tallies For the name plate.
 * @property {(face: Face) => import("../../front/types.js").Touch} [touch] More to show when a card is pointed at.
 */

/**
 * @param {Seat} seat
 * @param {number} index
 * @param {Context} context
 * @param {SeatParts} parts
 */
export function drawSeat(seat, index, context, parts) {
  const { name, role } = context.scene.players[index];
  const acting = context.scene.to_act === index;
  const notes = [role, context.live && seat.deals && parts.tallies.length > 1 && "dealer"].filter(Boolean).join(", ");
  const deed = seat.hand?.some((face) => face.move && context.control(face.move)?.refusal === null) ? seat.deed : null;
  const caption = h("p.ff-caption", { "aria-hidden": "true" });
  const plate = h(
    "div.ff-plate",
    {},
    h("span.ff-name", {}, h("b", {}, name), acting && h("span.ff-unseen", {}, " to act "), h("small", {}, notes)),
    parts.tallies,
    deed && drawDeedBand(deed),
    context.live && seat.hand && caption,
  );
  return h(
    "div.ff-seat",
    {
      role: "group",
      "aria-label": name,
      "data-seat": index,
      "data-near": index === context.near,
      "data-face-up": Boolean(seat.hand),
      "data-acting": acting,
      "data-deed": deed?.verb,
    },
    plate,
    seat.hand ? drawOpenHand(seat.hand, deed, caption, context, parts) : drawClosedHand(seat.size),
  );
}

/**
 * A number with its caption, for a name plate.
 * @param {string} name
 * @param {string | number} value
 * @param {string} caption
 */
export function tally(name, value, caption) {
  return h("span.ff-tally", { "data-tally": name }, h("b", {}, value), " ", h("small", {}, caption));
}

/**
 * @param {Face[]} faces
 * @param {Seat["deed"]} deed
 * @param {HTMLElement} caption Where the card that is pointed at is described.
 * @param {Context} context
 * @param {SeatParts} parts
 */
function drawOpenHand(faces, deed, caption, context, parts) {
  const confirm = ` Tap again to ${deed?.confirm ?? "play it"}.`;
  const cards = faces.map((face) => {
    const more = parts.touch?.(face);
    const card = parts.drawCard(face);
    if (deed) card.append(drawDeedRibbon(deed));
    return context.button(face.move ?? face.card, card, {
      lift: true,
      describe: [face.power.replace(/\.$/, ""), more?.describe].filter(Boolean).join(". "),
      onPoint(on) {
        const again = card.parentElement?.classList.contains("ff-lifted") && h("b", {}, confirm);
        caption.replaceChildren(...(on ? [h("span", {}, describe(face), face.power ? "" : ".", again)] : []));
        more?.onPoint?.(on);
      },
    });
  });
  const hand = h("div.ff-hand", {}, cards);
  hand.toggleAttribute("data-many", faces.length > 5 || Boolean(context.memory.hadMany));
  context.memory.hadMany ||= context.live && faces.length > 5;
  return h("div.ff-holding", { "data-two-rows": hand.hasAttribute("data-many") }, hand);
}

/** @param {number} size */
function drawClosedHand(size) {
  const label = { role: "img", "aria-label": `${counted(size, "card")}, face down` };
  return h("div.ff-hand.ff-closed", label, Array.from({ length: size }, drawBack));
}
