// Ties "My decks" into the lobby: their list, the set-up that offers them, and the builder in the place of both.
//
// The builder's address is `?game=NAME&deck=ID#LINK`. A browser that has no deck of that id takes it from the link.

import { answerFor } from "./deck-choices.js";
import { drawDeckList } from "./deck-list.js";
import { keepAnswers } from "./kept-set-up.js";
import { gameNamed } from "./lobby.js";
import { drawSetUp } from "./set-up.js";
import { askEngine } from "../shared/ask-engine.js";
import { showDeckEditor } from "../shared/deck-editor.js";
import { showProblem } from "../shared/problem.js";
import { addTabEntry } from "../../web/lib/tab-state.js";
import { byId } from "../../web/lib/dom.js";
import { addDeck, isDeckFragment, myDecks, readDeck } from "../../web/lib/my-decks.js";
import { keepInTab } from "../../web/lib/tab-state.js";

/** @type {string | null} The id of the deck in the builder. */
let editing = null;

const inAddress = (/** @type {string} */ name) => new URLSearchParams(location.search).get(name);

/** Draw the set-up and the decks, or the builder, as the address says. */
export function drawSetUpAndDecks() {
  const [id, link] = [inAddress("deck"), location.hash.slice(1)];
  const deck = id ? readDeck(id) : undefined;
  const game = gameNamed(deck?.game ?? inAddress("game") ?? "");
  if (id && id === editing) return;
  editing = null;
  byId("builder").replaceChildren();
  byId("deck-news").textContent = "";

  if (!deck && isDeckFragment(link)) openLink(link).catch(refuseLink);
  else if (id && game?.deckQuestions.length) openBuilder(game.name, id).catch(showProblem);
  else {
    byId("building").hidden = true;
    drawSetUp(edit);
    drawDeckList({ edit, play, redraw: drawSetUpAndDecks });
  }
}

/**
 * @param {Record<string, string>} query
 * @param {string} focus An element's id.
 */
function goTo(query, focus) {
  addTabEntry(query);
  showProblem(null);
  drawSetUpAndDecks();
  scrollTo(0, 0);
  byId(focus).focus();
}

/** @type {(game: string, id: string) => void} */
const edit = (game, id) => goTo({ game, deck: id }, "builder-title");

/**
 * Give a deck to the first seat, and start the game that the set-up then describes.
 * @param {string} game
 * @param {string} id
 */
function play(game, id) {
  const [{ choice }] = /** @type {import("./lobby.js").Game} */ (gameNamed(game)).deckQuestions;
  keepAnswers(game, { [choice]: answerFor(id) });
  goTo({ game }, "deal");
  byId("deal").click();
}

/**
 * @param {string} game
 * @param {string} id
 */
async function openBuilder(game, id) {
  editing = id;
  byId("building").hidden = false;
  const gameNow = () => readDeck(id)?.game ?? game; // The builder may take the deck to the other edition.
  byId("builder-done").onclick = () => goTo({ game: gameNow() }, "decks-title");
  await showDeckEditor(byId("builder"), id, {
    fresh: { game, text: "" },
    onPlay: (deck) => play(deck.game, id),
    onLink: (fragment) => inAddress("deck") === id && keepInTab({}, { game: gameNow(), deck: id }, `#${fragment}`),
  });
}

/** @param {string} link Its deck is added beside the reader's own, and never in the place of one. */
async function openLink(link) {
  byId("building").hidden = false;
  byId("builder-done").onclick = () => goTo({}, "decks-title");
  const deck = await askEngine("decks.open_link", { link });
  if (location.hash !== `#${link}` || editing) return;
  const before = myDecks().length;
  keepInTab({}, { game: deck.game, deck: addDeck(deck) });
  drawSetUpAndDecks();
  const isNew = myDecks().length > before;
  byId("deck-news").textContent = isNew ? "This deck is added to My decks." : "You have this deck already.";
}

/** @param {Error} error */
function refuseLink(error) {
  keepInTab({}, {});
  drawSetUpAndDecks();
  showProblem(error);
}

/** Whether the address is a deck's, rather than a game's. */
export const isDeckAddress = () => isDeckFragment(location.hash.slice(1));
