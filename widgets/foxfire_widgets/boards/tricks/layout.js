/** A trick-taking game's whole board: the far seat, what lies between the two, and the near seat. */
import { h } from "../../front/dom.js";

/**
 * @param {string} className
 * @param {import("./hand.js").Seat[]} seats
 * @param {(HTMLElement | false | null)[]} parts From the top down.
 */
export function drawLayout(className, seats, parts) {
  return h(`div.ff-tricks.${className}`, { "data-both-open": seats.every((seat) => seat.hand) }, parts);
}
