// The lobby's form for a new game. It shows what was chosen before at once, and the engine checks it when it can.

import { answerFor, chosenDeck, forTheEngine, typedList, withMyDecks } from "./deck-choices.js";
import { keepAnswers, keepSetUp, keptAnswers, keptSetUp } from "./kept-set-up.js";
import { ownEdition } from "../../web/lib/boxes.js";
import { gameNamed, games, newOpponents, usualOpponent } from "./lobby.js";
import { askEngine } from "../shared/ask-engine.js";
import { formView, partsOf } from "../shared/form.js";
import { showProblem } from "../shared/problem.js";
import { drawGameSwitch } from "../shared/game-switch.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { addDeck } from "../../web/lib/my-decks.js";
import { BY_LINK } from "../../web/lib/players.js";
import { keepInTab } from "../../web/lib/tab-state.js";
import { startEngineEarly } from "../../web/python/engine.js";

/**
 * @typedef {import("./lobby.js").Game} Game
 * @typedef {import("../shared/form.js").Sheet} Sheet
 * @typedef {ReturnType<typeof formView>} View
 * @typedef {(game: string, id: string) => void} EditDeck
 */

const begin = latestOnly();
let game = gameNamed(ownEdition(keptSetUp().game ?? "")) ?? games[0];
/** @type {{ game: Game, sheet: Sheet, players: View, options: View } | undefined} The form that is on the page. */
let form;
/** @type {EditDeck} */
let editDeck;

const opponent = () =>
  newOpponents(game).find(({ value }) => value === keptSetUp().opponent)?.value ?? usualOpponent(game);

/** The game that the form would start. */
export const readSetUp = () => ({
  game: game.name,
  answers: forTheEngine(game, keptAnswers(game.name)),
  opponent: opponent(),
});

/**
 * Draw the form as it was left, but with `?game=` and `?answers=` if the address has them.
 * @param {EditDeck} onEditDeck
 */
export function drawSetUp(onEditDeck) {
  editDeck = onEditDeck;
  const query = new URLSearchParams(location.search);
  game = gameNamed(query.get("game") ?? "") ?? game;
  if (query.has("answers")) takeAnswers(query.get("answers") ?? "");
  draw().catch(showProblem);
}

/** @param {string} text The address's answers. They leave it, or a reload would put them over later ones. */
function takeAnswers(text) {
  keepInTab({}, { game: game.name });
  const answers = answersIn(text);
  const before = keptAnswers(game.name);
  for (const { list } of game.deckQuestions) {
    const typed = before[list.name];
    const isDisplaced = list.name in answers && answers[list.name] !== typed;
    if (isDisplaced && typeof typed === "string") addDeck({ game: game.name, text: typed });
  }
  keepAnswers(game.name, answers);
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function answersIn(text) {
  try {
    const answers = JSON.parse(text);
    if (answers.constructor === Object) return answers;
  } catch {
    // Reported below.
  }
  showProblem("The set-up in this address is damaged, so it is left out.");
  return {};
}

/** What the page last refused may have been put right. */
function changed() {
  showProblem(null);
  draw().catch(showProblem);
}

async function draw() {
  const isCurrent = begin();
  if (form?.game !== game) {
    drawGameSwitch(byId("games"), games, game.name, chooseGame);
    byId("set-up").inert = true; // Until the pictures arrive, it is still the form of the game chosen before.
    byId("set-up-problem").textContent = "";
    form = undefined;
    startEngineEarly(game.name);
    const parts = await partsOf(game.name);
    if (!isCurrent()) return;
    form = newForm(parts);
    byId("set-up").replaceChildren(
      form.players.element,
      byId("about-links"),
      form.options.element,
      h("div.actions", { id: "deck-actions" }),
    );
    byId("set-up").inert = false;
  }
  const { answers } = readSetUp();
  show(form, withAnswers(form.sheet, answers));
  byId("set-up").ariaBusy = "true";
  const isAsBuilt = !Object.keys(answers).length;
  const sheet = isAsBuilt ? game.options : await askEngine("games.options", { game: game.name, answers });
  if (!isCurrent()) return;
  show(form, (form.sheet = sheet));
  byId("set-up-problem").textContent = sheet.error;
  if (sheet.error) await offerOtherEdition(isCurrent);
  if (isCurrent()) byId("set-up").ariaBusy = "false";
}

/**
 * Under the problems of a typed list that was made for the other edition, a button that takes it there.
 * @param {() => boolean} isCurrent
 */
async function offerOtherEdition(isCurrent) {
  const answers = keptAnswers(game.name);
  for (const question of game.deckQuestions.filter(({ choice, own }) => answers[choice] === own)) {
    const intent = { do: "write", text: typedList(question, answers) };
    const { other_edition: offer } = await askEngine("decks.edit", { game: game.name, text: "", intent });
    if (!isCurrent()) return;
    if (!offer) continue;
    const onclick = () => {
      keepAnswers(offer.game, { [question.choice]: answerFor(addDeck({ game: offer.game, text: intent.text })) });
      chooseGame(offer.game);
    };
    const button = h("button.action", { type: "button", onclick }, offer.label);
    return byId("set-up-problem").prepend(h("span.other-edition", {}, `${offer.text} `, button));
  }
}

/** @param {string} name */
function chooseGame(name) {
  game = gameNamed(name) ?? game;
  keepSetUp({ game: game.name });
  keepInTab({}, { game: game.name });
  changed();
}

/** @param {unknown} parts */
function newForm(parts) {
  const players = formView(parts, game.name, ({ value }) => {
    keepSetUp({ game: game.name, opponent: value });
    showLinkNote();
    byId("about-links").scrollIntoView({ block: "nearest" });
  });
  const options = formView(parts, game.name, ({ name, value }) => {
    keepAnswers(game.name, { [name]: value });
    changed();
  });
  return { game, sheet: game.options, players, options };
}

/**
 * A sheet with the answers that the engine has not seen yet.
 * @param {Sheet} sheet
 * @param {Record<string, unknown>} answers
 * @returns {Sheet}
 */
function withAnswers(sheet, answers) {
  const answered = structuredClone(sheet);
  for (const field of answered.sections.flatMap((section) => section.fields)) {
    const answer = answers[field.name];
    const fits = field.options?.some(({ value }) => value === answer) ?? typeof answer === typeof field.value;
    if (fits) field.value = answer;
  }
  return answered;
}

/**
 * @param {{ players: View, options: View }} views
 * @param {Sheet} sheet
 */
function show({ players, options }, sheet) {
  const answers = keptAnswers(game.name);
  const field = {
    name: "opponent",
    label: "Who takes the other side?",
    value: opponent(),
    options: newOpponents(game),
  };
  const untitled = { name: "", title: "", folded: false };
  players.draw({ ...sheet, sections: [{ ...untitled, fields: [{ kind: "buttons", ...field }] }] });
  const sections = sheet.sections.map((section) => ({
    ...section,
    fields: withMyDecks(game, answers, section.fields),
  }));
  options.draw({ ...sheet, sections });
  showLinkNote();

  const buttons = game.deckQuestions.flatMap(deckButton);
  const labels = (/** @type {Element[]} */ elements) => elements.map((element) => element.textContent).join();
  // A button is left alone if it can be: the engine's answer may come in the middle of a tap.
  if (labels(buttons) !== labels([...byId("deck-actions").children])) byId("deck-actions").replaceChildren(...buttons);
}

/** Say what playing by link means, if that is chosen. */
function showLinkNote() {
  const { title, usualLinks } = game;
  byId("about-links").hidden = opponent() !== BY_LINK;
  byId("link-count").textContent = usualLinks ? `With the usual set-up, ${title} takes about ${usualLinks} links.` : "";
}

/**
 * The button that takes a seat's deck to the builder, if it is one of mine or a typed list.
 * @param {import("./deck-choices.js").DeckQuestion} question
 */
function deckButton(question) {
  const { seat, choice, own } = question;
  const mine = () => chosenDeck(game, keptAnswers(game.name)[choice]);
  if (!mine() && keptAnswers(game.name)[choice] !== own) return [];

  /** @param {MouseEvent} click */
  function onclick(click) {
    if (isRepeatClick(click)) return;
    const id = mine()?.id ?? addDeck({ game: game.name, text: typedList(question, keptAnswers(game.name)) });
    keepAnswers(game.name, { [choice]: answerFor(id) });
    editDeck(game.name, id);
  }
  return [
    h("button.action", { type: "button", onclick }, mine() ? `Edit ${seat}'s deck` : `Keep ${seat}'s list in My decks`),
  ];
}
