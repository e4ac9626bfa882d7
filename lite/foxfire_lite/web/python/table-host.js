// A plain page as the front end's host.
//
//     await showScene(element, scene, "fox");  // A position, cards, a prediction or a comparison.
//     const table = await showTable(element, { game: "fox", record, opponent: "casual" }, { onChange });

import { call, EngineFailure, engineNote, startEngine, watchEngine } from "./engine.js";
import { recording } from "./recording.js";
import { folderUrl, ruleUrl } from "../lib/site.js";

/**
 * @typedef {import("./recording.js").Intent} Intent
 * @typedef {import("./recording.js").Report} Report The scene, the record of the position, and whether it is done.
 *
 * @typedef {object} Spec See foxfire/teaching/table/specs.py.
 * @property {string} game
 * @property {string} record
 * @property {unknown} [opponent] Null for both sides, "hot-seat", or a bot's level.
 * @property {number} [seat]
 * @property {unknown[]} [line]
 * @property {number | null} [viewpoint]
 * @property {boolean} [recall] Whether undo reaches the moves of the record.
 * @property {object[]} [frames] From `recorded_table`. Without them, Python starts at once.
 */

let tables = 0;

/**
 * @param {HTMLElement} element
 * @param {string} game
 * @param {(intent: Intent) => void} send
 * @returns {Promise<import("../../../../widgets/foxfire_widgets/front/mount.js").Mounted>}
 */
async function mountFor(element, game, send) {
  const { mount } = await import(`${folderUrl("boards")}${encodeURIComponent(game)}.js`);
  /** @type {(rule: string, book?: string | null) => string | null} A rule that all games share names no book. */
  const inBook = (rule, book) => (book || game !== "all" ? ruleUrl(book ?? game, rule) : null);
  return mount(element, { send, ruleUrl: inBook });
}

/**
 * Add a scene to an element. The result has `draw(scene)` and `remove()`.
 * @param {HTMLElement} element
 * @param {any} scene
 * @param {string} [game] Whose board draws it; "all" if it mixes games.
 * @param {(intent: Intent) => void} [onIntent] Told of a prediction's guess.
 */
export async function showScene(element, scene, game = scene.game ?? "all", onIntent = () => {}) {
  const mounted = await mountFor(element, game, onIntent);
  mounted.draw(scene);
  return mounted;
}

/**
 * Add a live table to an element, with its own note for while Python starts or if it cannot.
 * It resolves once the table is drawn, and rejects with a Refusal if the engine will not have the spec.
 * @param {HTMLElement} element
 * @param {Spec} tableSpec
 * @param {{ onChange?: (report: Report) => void }} [options] `onChange` is told of the first scene too.
 */
export async function showTable(element, { frames, ...spec }, { onChange } = {}) {
  if (!frames) startEngine();
  const table = ++tables;
  /** The recorded frames answer until an intent needs the engine, which then catches up with `history`. */
  let tape = frames && recording(frames);
  /** @type {Intent[]} */
  let history = [];
  let isOpen = false;
  let isBusy = false;
  let isRemoved = false;
  let turn = 0;
  /** @type {Report} */
  let latest;
  /** What "Try again" does. */
  let retry = startEngine;

  const mounted = await mountFor(element, spec.game, send);
  const meanwhile = frames ? "The lesson's own moves still work." : "";
  const note = engineNote({ retry: () => retry(), meanwhile });
  note.want(false);
  element.append(note.element);
  const stopWatching = watchEngine(({ state }) => {
    if (state !== "failed" || !isOpen) return;
    // Python has stopped, and its session with it. The next one starts from the position on the table.
    const { viewer, handover } = latest.scene;
    spec = {
      ...spec,
      record: latest.record,
      line: [],
      recall: true,
      viewpoint: handover === null ? viewer : 1 - handover,
    };
    history = [];
    isOpen = false;
    retry = startEngine;
  });

  /** @param {Report} report */
  function show(report) {
    if (isRemoved) return;
    latest = report;
    mounted.draw({ ...report.scene, turn: ++turn });
    onChange?.(report);
  }

  /** @returns {Promise<Report>} */
  async function open() {
    note.want(true);
    const report = await call("tables.open", { table, spec, intents: history });
    isOpen = true;
    tape = undefined;
    return report;
  }

  /** @param {Intent} intent */
  function send({ turn: meantFor = turn, ...intent }) {
    if (meantFor !== turn || isBusy) return; // It was meant for a scene that is, or will soon be, gone.
    if (tape?.handle(intent)) {
      history.push(intent);
      show(tape.report());
    } else ask(intent);
  }

  /** @param {Intent} intent */
  async function ask(intent) {
    isBusy = true;
    try {
      if (!isOpen) await open();
      const report = await call("tables.act", { table, intent });
      isBusy = false;
      show(report);
    } catch (error) {
      isBusy = false;
      if (!(error instanceof EngineFailure)) {
        return show({ ...latest, scene: { ...latest.scene, error: /** @type {Error} */ (error).message } });
      }
      const failedAt = turn;
      retry = () => (turn === failedAt ? send(intent) : startEngine());
      mounted.answered();
    }
  }

  function remove() {
    isRemoved = true;
    stopWatching();
    mounted.remove();
    note.remove();
    if (isOpen) call("tables.close", { table }).catch(() => {});
  }

  /** @returns {Promise<Report>} */
  async function firstReport() {
    try {
      return tape ? tape.report() : await open();
    } catch (error) {
      if (error instanceof EngineFailure) return new Promise((resolve) => (retry = () => resolve(firstReport())));
      remove();
      throw error;
    }
  }

  show(await firstReport());
  return { send, remove, report: () => latest };
}
