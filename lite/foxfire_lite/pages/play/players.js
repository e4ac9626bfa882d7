// The play page's choice of opponent and seat, under the table.

import { opponents } from "./lobby.js";
import { choose } from "../../web/lib/choose.js";
import { byId } from "../../web/lib/dom.js";
import { BOTH_SIDES, HOT_SEAT, SEAT_NAMES } from "../../web/lib/players.js";

/** @typedef {import("../../web/lib/players.js").Players} Players */

/**
 * @param {import("./lobby.js").Game} game
 * @param {Players} players
 */
export function showPlayers(game, { opponent, seat }) {
  const options = opponents(game).map(({ value, label }) => new Option(label, value, false, value === opponent));
  byId("opponent").replaceChildren(...options);
  byId("seat").value = String(seat);
  byId("seat").parentElement.hidden = !game.bots.includes(opponent);
}

/**
 * The players that are now chosen. Ending a game between two people shows nobody a hand unasked.
 * @param {number[] | undefined} shown In such a game, the seats whose cards are on the screen.
 * @returns {Promise<Players | undefined>} Undefined if the change is cancelled.
 */
export async function chosenPlayers(shown) {
  const chosen = { opponent: byId("opponent").value, seat: Number(byId("seat").value) };
  if (!shown || shown.length > 1 || chosen.opponent === HOT_SEAT) return chosen;
  if (chosen.opponent === BOTH_SIDES) {
    return (await choose("Show both hands to both of you?", ["We both agree"])) ? chosen : undefined;
  }
  if (shown.length) return { ...chosen, seat: shown[0] };
  const answers = SEAT_NAMES.map((name) => `I am ${name}`);
  const answer = await choose("Who is playing on? The computer takes the other seat.", answers);
  return answer ? { ...chosen, seat: answers.indexOf(answer) } : undefined;
}
