// A plain page as the front end's host: draw a scene, take an intent, get the next scene from the engine, and draw it.
// Tables, exercises, drills and the deck builder all run on this loop.

import { EngineFailure, engineNote, startEngine, startEngineEarly } from "./engine.js";
import { importBoard } from "../lib/fetching.js";
import { ruleUrl } from "../lib/site.js";

/**
 * @typedef {import("foxfire/front/types.js").Intent} Intent
 *
 * @typedef {object} HostOptions
 * @property {string} game Whose board draws the scenes; "all" if they mix games.
 * @property {(intent: Intent) => Promise<any>} ask Resolves to the next scene, or to nothing if the scene stays.
 * @property {string[]} [parts] The parts of the engine that `ask` needs. They are fetched at the first touch.
 * @property {(intent: Intent) => any} [lookUp] The next scene, if it is known without the engine.
 * @property {() => void} [onDraw] Called once a new scene is on the page.
 * @property {"drop" | "queue"} [whileBusy] What becomes of an intent while an earlier one is unanswered. A move is
 *   dropped, since it was chosen in a position that is about to change. An edit to a deck is queued.
 * @property {string} [meanwhile] A sentence on what still works if Python fails.
 * @property {() => string | null} [nextPuzzleUrl] Where a solved puzzle leads.
 * @property {() => void} [share] Opens the page's own ways of sharing the game.
 * @property {boolean} [isOnlyShare] Whether the page has no Share button besides the table's.
 */

/**
 * @param {HTMLElement} parent
 * @param {string} game
 * @param {(intent: Intent) => void} send
 * @param {Pick<HostOptions, "nextPuzzleUrl" | "share" | "isOnlyShare">} [offers]
 * @returns {Promise<import("foxfire/front/mount.js").Mounted>}
 */
async function mountBoard(parent, game, send, offers) {
  const { mount } = await importBoard(game);
  /** @type {(rule: string, book?: string | null) => string | null} A rule that all games share names no book. */
  const inBook = (rule, book) => (book || game !== "all" ? ruleUrl(book ?? game, rule) : null);
  return mount(parent, { send, ruleUrl: inBook, ...offers });
}

/**
 * Add a scene that needs no engine to an element: a position, cards, a prediction or a comparison.
 * @param {HTMLElement} parent
 * @param {any} scene
 * @param {string} [game] Whose board draws it; "all" if it mixes games.
 * @param {(intent: Intent) => void} [onIntent] Told of a prediction's guess.
 */
export async function showScene(parent, scene, game = scene.game ?? "all", onIntent = () => {}) {
  const mounted = await mountBoard(parent, game, onIntent);
  mounted.draw(scene);
  return mounted;
}

/**
 * Add a place for scenes to an element, with a note for while Python starts or if it cannot.
 * The caller draws the first scene, and the loop draws the rest.
 * @param {HTMLElement} parent
 * @param {HostOptions} options
 */
export async function startHost(parent, options) {
  const { game, ask, parts, lookUp, onDraw, whileBusy = "drop", meanwhile, ...offers } = options;
  /** @type {Intent[]} The oldest first. If Python fails they stay here, for "Try again". */
  let unanswered = [];
  let isBusy = false;
  let isRemoved = false;
  /** @type {any} */
  let scene;
  /** Counts a table's scenes. An intent that the table sends by itself names the one that it was meant for. */
  let turn = 0;

  const mounted = await mountBoard(parent, game, send, offers);
  const note = engineNote({ retry: () => (unanswered.length ? askEngine() : startEngine()), meanwhile });
  note.want(false);
  parent.append(note.element);
  const onTouch = () => parts && !isRemoved && startEngineEarly(...parts);
  for (const type of ["pointerdown", "click"]) parent.addEventListener(type, onTouch, { capture: true, once: true });

  /** @param {Intent} intent */
  function send({ turn: meantFor = turn, ...intent }) {
    const isStale = meantFor !== turn || (isBusy && whileBusy === "drop");
    if (isStale) return;
    if (whileBusy === "drop") unanswered = []; // This takes the place of one that Python failed to answer.
    const known = lookUp?.(intent);
    if (known) return draw(known);
    unanswered.push(intent);
    askEngine();
  }

  async function askEngine() {
    while (unanswered.length && !isBusy) {
      isBusy = true;
      note.want(true);
      let next;
      try {
        next = await ask(unanswered[0]);
      } catch (error) {
        return failed(/** @type {Error} */ (error));
      }
      unanswered.shift();
      isBusy = false; // Before the drawing, which may send the next intent.
      if (next) draw(next);
      else paint(scene);
    }
  }

  /** @param {Error} error */
  function failed(error) {
    isBusy = false;
    if (error instanceof EngineFailure) return mounted.answered(); // The note says why, and offers "Try again".
    unanswered = [];
    paint({ ...scene, error: error.message });
  }

  /** @param {any} next */
  function draw(next) {
    if (isRemoved) return;
    scene = next;
    paint(next);
    onDraw?.();
  }

  /** @param {any} shown */
  function paint(shown) {
    if (!isRemoved) mounted.draw(shown.kind === "table" ? { ...shown, turn: ++turn } : shown);
  }

  function remove() {
    isRemoved = true;
    mounted.remove();
    note.remove();
  }

  return { draw, send, note, remove };
}
