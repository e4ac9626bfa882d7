// One of "My decks" in the builder, with its name, Play and its link. Every change is kept at once.

import { askEngine } from "./ask-engine.js";
import { boxOf, ownBox } from "../../web/lib/boxes.js";
import { copier } from "../../web/lib/copy.js";
import { h, isRepeatClick } from "../../web/lib/dom.js";
import { whileRestoring } from "../../web/lib/kept.js";
import { latestOnly } from "../../web/lib/latest.js";
import { deckFragment, LONGEST_NAME, onDeckChangeElsewhere, readDeck, writeDeck } from "../../web/lib/my-decks.js";
import { siteUrl } from "../../web/lib/site.js";
import { showBuilder } from "../../web/python/deck-host.js";

/**
 * @typedef {import("../../web/lib/my-decks.js").Deck} Deck
 * @typedef {import("../../web/python/deck-host.js").BuilderScene} BuilderScene
 *
 * @typedef {object} EditorOptions
 * @property {Deck} fresh What is shown while nothing is kept under the id. It is kept from its first change.
 * @property {BuilderScene} [recorded] The scene of the fresh deck, which then needs no Python.
 * @property {(deck: Deck) => unknown} onPlay Called only with a deck that has no problems.
 * @property {(fragment: string) => void} [onLink] Told of a kept deck's link, whenever that changes.
 */

/** @param {string} game */
function editionNote(game) {
  const [box, own] = [boxOf(game), ownBox(game)];
  if (!box) return "";
  return own && own !== box ? `A deck for ${box.name}. Your box is ${own.name}.` : `A deck for ${box.name}.`;
}

/**
 * @param {HTMLElement} parent
 * @param {string} id
 * @param {EditorOptions} options
 */
export async function showDeckEditor(parent, id, { fresh, recorded, onPlay, onLink }) {
  let deck = readDeck(id) ?? fresh;
  let link = "";
  /** While another tab is making the changes, this one writes nothing. */
  let isFollowing = false;
  const beginLink = latestOnly();

  const { status, manualCopy, copyButton } = copier();
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const copy = copyButton("Copy link", "The link", () => link);
  const playButton = h("button.action.primary", { type: "button" }, "Play");
  const head = h("div.deck-head", {}, h("label", {}, "Deck name", name), playButton, copy);
  const builderPlace = h("div");
  const edition = h("p.note.deck-edition");
  const editor = h("div.deck-editor", {}, edition, head, status, manualCopy, builderPlace);
  parent.append(editor);

  /** @param {Partial<Deck>} changes */
  function change(changes) {
    isFollowing = false;
    deck = { ...deck, ...changes, time: Date.now() };
    writeDeck(id, deck);
    status.textContent = "";
    manualCopy.hidden = true;
    makeLink();
  }

  /** @param {BuilderScene} scene */
  function onCheck({ text, title, problems }) {
    name.placeholder = title || "Unnamed deck";
    if (text !== deck.text) return;
    builderPlace.ariaBusy = "false";
    deck = { ...deck, title, problems: problems.length };
    if (readDeck(id) && !isFollowing) writeDeck(id, deck);
  }

  async function makeLink() {
    const isCurrent = beginLink();
    copy.ariaBusy = "true";
    const fragment = await deckFragment(deck).catch((error) => void (status.textContent = error.message));
    if (!isCurrent()) return;
    link = `${siteUrl("play/index.html")}#${fragment}`;
    copy.disabled = !fragment;
    copy.ariaBusy = "false";
    if (fragment && readDeck(id)) onLink?.(fragment);
  }

  async function play() {
    const intent = { do: "write", text: deck.text };
    const { error, problems } = await askEngine("decks.edit", { game: deck.game, text: "", intent });
    if (error || problems.length) status.textContent = `This deck cannot be played yet. ${error ?? problems[0].text}`;
    else if (editor.isConnected) await onPlay(deck);
  }

  // The builder is not there until it shows the kept list, and its note stays in reach for "Try again".
  function show() {
    name.value = deck.name ?? "";
    edition.textContent = editionNote(deck.game);
    makeLink();
    const earlier = Array.isArray(deck.earlier) ? deck.earlier.map(String) : [];
    return whileRestoring(head, () => showBuilder(builderPlace, { ...deck, earlier }, recorded, onCheck, moveTo));
  }

  /** @param {string} game The other edition, which the deck belongs to from now on. */
  function moveTo(game) {
    change({ game, lesson: undefined, problems: undefined });
    builder = builder.then((shown) => shown.remove()).then(show);
  }

  name.addEventListener("input", () => change({ name: name.value }));
  playButton.addEventListener("click", (click) => {
    if (!isRepeatClick(click)) play().catch((error) => (status.textContent = error.message));
  });
  builderPlace.addEventListener("ff-deck-change", (/** @type {CustomEventInit} */ { detail }) => {
    builderPlace.ariaBusy = "true"; // Until the engine has seen this list.
    change({ ...detail, problems: undefined });
  });

  let builder = show();
  onDeckChangeElsewhere(id, () => {
    const theirs = readDeck(id);
    const isSame = theirs?.game === deck.game && theirs.text === deck.text && theirs.name === deck.name;
    if (!editor.isConnected || !theirs || isSame) return;
    [deck, isFollowing] = [theirs, true];
    builder = builder.then((shown) => shown.remove()).then(show);
  });
  await builder;
}
