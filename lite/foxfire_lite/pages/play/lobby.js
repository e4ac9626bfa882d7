// The play page before a game: the games on offer, their opponents and their drills.

import { byId, h } from "../../web/lib/dom.js";
import { BOTH_SIDES, BY_LINK, HOT_SEAT } from "../../web/lib/players.js";
import { ownEdition } from "../../web/lib/boxes.js";
import { pageData } from "../../web/lib/site.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string[]} bots
 * @property {boolean} hasDrills
 * @property {number} usualLinks About how many links a game by link takes, or 0 if that is not known.
 * @property {import("../shared/form.js").Sheet} options
 * @property {import("./deck-choices.js").DeckQuestion[]} deckQuestions One for each seat, if its players build decks.
 */

/** @type {Game[]} */
export const games = pageData("ff-games");

/** @param {string} name */
export const gameNamed = (name) => games.find((game) => game.name === name);

/** @param {{ game: string, variant?: string }} played */
export function titleOf({ game, variant }) {
  const title = gameNamed(game)?.title ?? game;
  return variant ? `${variant}, a variant of ${title}` : title;
}

/** @param {Game} game */
export const usualOpponent = ({ bots }) => bots[Math.floor(bots.length / 2)] ?? HOT_SEAT;

/**
 * Who can take the other side.
 * @param {Game} game
 */
export function opponents({ bots }) {
  return [
    ...bots.map((level) => ({ value: level, label: `Computer: ${level}` })),
    { value: HOT_SEAT, label: "A friend, on this screen" },
    { value: BOTH_SIDES, label: "Me, with open hands" },
  ];
}

/**
 * Who can take the other side of a new game. One that has begun cannot become a game by link.
 * @param {Game} game
 */
export const newOpponents = (game) => [...opponents(game), { value: BY_LINK, label: "A friend, by link" }];

/**
 * List the games that have drills.
 * @param {(game: string) => void} open
 */
export function drawDrills(open) {
  const drilled = games.filter((game) => game.hasDrills && game.name === ownEdition(game.name));
  const button = (/** @type {Game} */ { name, title }) =>
    h("button.action", { type: "button", value: name, onclick: () => open(name) }, title);
  byId("drilled").replaceChildren(...drilled.map(button));
  byId("drilled").parentElement.hidden = !drilled.length;
}
