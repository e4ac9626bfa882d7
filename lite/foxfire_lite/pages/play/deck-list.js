// The lobby's list of "My decks".

import { gameNamed, games } from "./lobby.js";
import { byId, h, rowButton } from "../../web/lib/dom.js";
import { countNewerDecks, deleteDeck, deletedDecks, myDecks, newDeckId, restoreDeck } from "../../web/lib/my-decks.js";

/**
 * @typedef {import("../../web/lib/my-decks.js").Listed} Listed
 *
 * @typedef {object} DeckActions
 * @property {(game: string, id: string) => void} edit
 * @property {(game: string, id: string) => void} play
 * @property {() => void} redraw Called when a deck has been deleted or brought back.
 */

/** A deletion is announced for this long. After that, its deck is among the "Deleted decks". */
const NEWS_MS = 10 * 60 * 1000;

/** @param {DeckActions} actions */
export function drawDeckList({ edit, play, redraw }) {
  const builtFor = games.filter((game) => game.deckQuestions.length);
  const isOfThisSite = (/** @type {Listed} */ deck) => builtFor.some(({ name }) => name === deck.game);

  /** @param {Listed} deck */
  function row({ id, game, label, problems }) {
    function remove() {
      deleteDeck(id);
      redraw();
      byId("decks-status").querySelector("button")?.focus();
    }
    const state = problems === undefined ? "" : problems ? "not ready to play yet" : "ready to play";
    return h(
      "li",
      {},
      h("h3", {}, label),
      h("p.note", {}, [gameNamed(game)?.title, state].filter(Boolean).join(" · ")),
      h(
        "div.actions",
        {},
        !problems && rowButton("Play", () => play(game, id)),
        rowButton("Edit", () => edit(game, id)),
        rowButton("Delete", remove),
      ),
    );
  }

  /** @type {(label: string, deck: Listed) => HTMLElement} */
  const bringBack = (label, { id }) =>
    rowButton(label, () => {
      restoreDeck(id);
      redraw();
      byId("decks-title").focus();
    });

  const deleted = deletedDecks().filter(isOfThisSite);
  const justDeleted = Date.now() - (deleted[0]?.time ?? 0) < NEWS_MS ? deleted.shift() : undefined;
  const bin = h(
    "details",
    { open: Boolean(byId("deck-bin").querySelector("[open]")) },
    h("summary", {}, `Deleted decks (${deleted.length})`),
    h(
      "ul.deleted-decks",
      {},
      deleted.map((deck) => h("li", {}, h("span", {}, deck.label), bringBack("Bring back", deck))),
    ),
  );

  const rows = myDecks().filter(isOfThisSite).map(row);
  byId("deck-list").replaceChildren(...rows);
  byId("no-decks").textContent = `Build or paste a deck for ${builtFor.map(({ title }) => title).join(" or ")}.`;
  byId("no-decks").hidden = rows.length > 0;
  byId("decks-status").replaceChildren(
    ...(justDeleted ? [`“${justDeleted.label}” is deleted. `, bringBack("Undo", justDeleted)] : []),
    countNewerDecks() ? " Decks that a newer Foxfire saved are left alone. Reload the page to update." : "",
  );
  byId("deck-bin").replaceChildren(deleted.length ? bin : "");
  byId("new-decks").replaceChildren(
    ...builtFor.map(({ name, title }) =>
      rowButton(builtFor.length > 1 ? `Build a deck: ${title}` : "Build a deck", () => edit(name, newDeckId())),
    ),
  );
  byId("decks").hidden = !builtFor.length;
}
