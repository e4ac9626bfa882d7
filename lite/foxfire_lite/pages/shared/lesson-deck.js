// A lesson's deck builder. From its first change, its deck is one of "My decks".

import { askEngine } from "./ask-engine.js";
import { showDeckEditor } from "./deck-editor.js";
import { all, h } from "../../web/lib/dom.js";
import { gameLinks } from "../../web/lib/links.js";
import { myDecks, newDeckId } from "../../web/lib/my-decks.js";
import { siteUrl } from "../../web/lib/site.js";

/**
 * @param {HTMLElement} place
 * @param {import("./deck-editor.js").BuilderScene} recorded The scene that the lesson begins with.
 */
export async function showLessonDeck(place, recorded) {
  const { game, text } = recorded;
  const around = /** @type {HTMLElement} */ (place.closest("[data-lesson], [data-article]"));
  place.toggleAttribute("data-builder", true);
  const number = all(around, "[data-builder]").indexOf(place) + 1;
  const lesson = `${around.dataset.lesson ?? around.dataset.article}:${number}`;
  const id = myDecks().find((deck) => deck.lesson === lesson)?.id ?? newDeckId();

  /** @param {import("./deck-editor.js").Deck} deck */
  async function onPlay(deck) {
    const record = await askEngine("decks.new_game", { game: deck.game, text: deck.text });
    location.assign((await gameLinks(record)).play);
  }

  const lobby = h("a", { href: siteUrl(`play/index.html?${new URLSearchParams({ game })}`) }, "My decks");
  const shown = showDeckEditor(place, id, { fresh: { game, text, lesson }, recorded, onPlay });
  place.append(h("p.note", {}, "Your changes are kept in ", lobby, ". Delete the deck there to begin here afresh."));
  await shown;
}
