// "My decks" among a game's options. The engine knows only deck lists, so it is given a chosen deck as its list.

import { myDecks } from "../../web/lib/my-decks.js";

/**
 * @typedef {import("./lobby.js").Game} Game
 * @typedef {import("./kept-set-up.js").Answers} Answers
 * @typedef {import("../shared/form-fields.js").Field} Field
 * @typedef {{ seat: string, choice: string, own: string, list: Field }} DeckQuestion See core/hooks/drafts.py.
 */

/**
 * The answer that chooses one of my decks.
 * @param {string} id
 */
export const answerFor = (id) => `deck:${id}`;

/** @param {Game} game */
const decksOf = ({ name }) => myDecks().filter((deck) => deck.game === name);

/** @type {(game: Game, answer: unknown) => import("../../web/lib/my-decks.js").Listed | undefined} */
export const chosenDeck = (game, answer) => decksOf(game).find(({ id }) => answerFor(id) === answer);

/** @type {(question: DeckQuestion, answers: Answers) => string} */
export function typedList({ list }, answers) {
  const typed = answers[list.name];
  return typeof typed === "string" ? typed : list.value;
}

/**
 * @param {Game} game
 * @param {Answers} answers
 * @returns {Answers}
 */
export function forTheEngine(game, answers) {
  const lists = game.deckQuestions.map(({ choice, own, list }) => {
    const deck = chosenDeck(game, answers[choice]);
    return deck && { [choice]: own, [list.name]: deck.text };
  });
  return Object.assign({}, answers, ...lists);
}

/**
 * A form's fields, with my decks on offer for each seat, and a box for a list only where one is to be typed.
 * @param {Game} game
 * @param {Answers} answers
 * @param {Field[]} fields
 * @returns {Field[]}
 */
export function withMyDecks(game, answers, fields) {
  const mine = decksOf(game).map(({ id, label }) => ({ value: answerFor(id), label: `My deck: ${label}` }));
  return fields.flatMap((field) => {
    if (game.deckQuestions.some(({ list }) => list.name === field.name)) return [];
    const question = game.deckQuestions.find(({ choice }) => choice === field.name);
    if (!question) return [field];
    const options = [...mine, ...(field.options ?? [])];
    const value = options.find((option) => option.value === answers[field.name])?.value ?? field.value;
    const choice = { ...field, options, value };
    return value === question.own ? [choice, { ...question.list, value: typedList(question, answers) }] : [choice];
  });
}
