// The games by link that this browser has saved, and what a link that arrives does to them.

import { gameNamed } from "./lobby.js";
import { newId, savedName } from "./saved-games.js";
import { askEngine } from "../shared/ask-engine.js";
import { choose } from "../../web/lib/choose.js";
import { kept, keptNames } from "../../web/lib/kept.js";
import { BY_LINK, SEAT_NAMES } from "../../web/lib/players.js";

/**
 * @typedef {{ game: string, seat: number, record: string, session: { is_sent: boolean } }} LinkedGame
 * @typedef {{ id: string, linked: LinkedGame, note?: string }} Arrival A game for the table, and what to say of it.
 */

const PREFIX = "link-";

/** @type {Record<string, string>} What to say for each of the engine's verdicts. */
const NOTES = {
  same: "You have opened this link before. Here is the game as it stands.",
  own: "This is your own link, for your friend to open. If it is not, delete this game under “All games” and open the link again.",
  old: "This link is from earlier in the game. Here is the game as it stands.",
  overtakes: "The game went on from another browser of yours, so the moves that you had not sent here are dropped.",
  diverges: "Your saved game is unchanged. Here it is.",
};

export const isTurnLink = (/** @type {string} */ fragment) => fragment.startsWith("turn.");
export const isLinkedId = (/** @type {string} */ id) => id.startsWith(PREFIX);

/** @param {string} id */
export const keptGame = (id) => kept(savedName(id), 1, "your game");

/** @returns {(LinkedGame & { id: string })[]} */
function linkedGames() {
  const ids = keptNames(savedName(PREFIX)).map((name) => name.slice(savedName("").length));
  return ids.map((id) => ({ ...keptGame(id).read(), id })).filter(({ record }) => typeof record === "string");
}

/** @param {string} name The engine's name for a game. If something is saved under it, that stays. */
function freeId(name) {
  const isTaken = keptNames(savedName(PREFIX)).includes(savedName(PREFIX + name));
  return PREFIX + (isTaken ? `${name}-${newId()}` : name);
}

/**
 * @param {string} record That of a new game.
 * @returns {Promise<Arrival>}
 */
export async function beginLinked(record) {
  const { id, ...linked } = await askEngine("turns.begin", { text: record });
  return { id: freeId(id), linked };
}

/**
 * @param {string} id
 * @param {string} [note]
 * @returns {Arrival}
 */
export function resumeLinked(id, note) {
  const linked = keptGame(id).read();
  if (linked?.opponent === BY_LINK) return { id, linked, note };
  throw new Error("That game is not saved in this browser. Open its latest link. To send one, use the table's button.");
}

/**
 * The game that a link leads to. It is the saved one, unless the link goes on from that.
 * @param {string} link
 * @returns {Promise<Arrival>}
 */
export async function openTurnLink(link) {
  const saved = linkedGames();
  const found = await askEngine("turns.open_link", { link, saved });
  // Python may have taken long to start, and another tab may have moved since.
  if (JSON.stringify(saved) !== JSON.stringify(linkedGames())) return openTurnLink(link);
  const { verdict, sender, games } = found;
  const seat = verdict === "unknown" ? await askWhoItIs(games[sender].game, sender) : found.seat;
  const fromLink = { linked: games[seat], note: NOTES[verdict] ?? (seat === sender ? NOTES.own : undefined) };
  if (verdict === "unknown") return { ...fromLink, id: freeId(found.id) };
  if (verdict === "next" || verdict === "overtakes") return { ...fromLink, id: found.saved };
  if (verdict === "diverges" && (await asksForBoth())) return { linked: games[seat], id: freeId(found.id) };
  return resumeLinked(found.saved, NOTES[verdict]);
}

/**
 * A browser that has not seen the game may be the friend's, or another of the sender's.
 * @param {string} game
 * @param {number} sender
 */
async function askWhoItIs(game, sender) {
  const answers = [`My friend sent it: I am ${SEAT_NAMES[1 - sender]}`, `I sent it: I am ${SEAT_NAMES[sender]}`];
  const question = `This link is a turn between two friends in ${gameNamed(game)?.title ?? game}. Who sent it?`;
  const answer = await choose(question, answers, answers[0]);
  if (!answer) throw new Error("The link is not opened, since no hand is shown until you say who you are.");
  return answer === answers[0] ? 1 - sender : sender;
}

function asksForBoth() {
  const question =
    "This link does not follow from your saved game: one of you has played the same turn in two ways. " +
    "Agree with your friend which one counts. Your saved game stays as it is.";
  return choose(question, ["Open the link as a second game"]);
}
