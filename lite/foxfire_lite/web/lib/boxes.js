// Which box a person has, of a game that has several editions. See foxfire/core/hooks/boxes.py.

import { kept } from "./kept.js";
import { pageData, siteUrl } from "./site.js";

/**
 * @typedef {object} Box
 * @property {string} game
 * @property {string} family Such as "Ashes".
 * @property {string} name As it stands in a sentence.
 * @property {string} label For a button.
 */

/** @type {Box[]} The oldest first. */
export const boxes = pageData("ff-boxes") ?? [];

/** @param {string} game */
export const boxOf = (game) => boxes.find((box) => box.game === game);

/** @param {string} game */
export const otherBoxes = (game) => boxes.filter((box) => box.family === boxOf(game)?.family && box.game !== game);

/** @param {string} family */
const choice = (family) => kept(`box:${family.toLowerCase()}`, 1);

/**
 * @param {string} game Any edition.
 * @returns {Box | undefined} The box that this person has of that game, if they have said.
 */
export function ownBox(game) {
  const family = boxOf(game)?.family;
  const own = family ? boxOf(choice(family).read()) : undefined;
  return own?.family === family ? own : undefined;
}

/** @param {Box} box */
export const chooseBox = ({ family, game }) => choice(family).write(game);

/**
 * @param {string} game
 * @returns {string} The edition of it that this person has or, if they have not said, the game itself.
 */
export const ownEdition = (game) => ownBox(game)?.game ?? game;

/**
 * The address of the question "Which box do you have?".
 * @param {Box} box
 */
export const questionUrl = ({ family }) => siteUrl(`index.html#${family.toLowerCase()}-box`);

/** @param {() => void} listener Called whenever another page may have changed the choice. */
export function onBoxChange(listener) {
  for (const family of new Set(boxes.map((box) => box.family))) choice(family).onChangeElsewhere(listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
