// A table on a plain page. A lesson's recorded frames answer for as long as they can, and then the engine does.
//
//     const table = await showTable(element, { game: "fox", record, opponent: "casual" }, { onChange });

import { call, startEngine, untilAnswered, watchEngine } from "./engine.js";
import { startHost } from "./host.js";
import { recording } from "./recording.js";

/**
 * @typedef {import("./host.js").Intent} Intent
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

let tableCount = 0;

/**
 * Add a live table to an element.
 * It resolves once the table is drawn, and rejects with a Refusal if the engine refuses the spec.
 * @param {HTMLElement} parent
 * @param {Spec} tableSpec
 * @param {{ onChange?: (report: Report) => void }} [options] `onChange` is told of the first scene too.
 */
export async function showTable(parent, { frames, ...spec }, { onChange } = {}) {
  if (!frames) startEngine();
  const table = ++tableCount;
  let recorded = frames && recording(frames);
  /** @type {Intent[]} What the recording has answered. The engine catches up with these when it takes over. */
  let intents = [];
  let hasSession = false;
  /** @type {Report} */
  let latest;

  const host = await startHost(parent, {
    game: spec.game,
    meanwhile: frames ? "The lesson's own moves still work." : "",
    lookUp(intent) {
      if (!recorded?.handle(intent)) return undefined;
      intents.push(intent);
      latest = recorded.report();
      return latest.scene;
    },
    async ask(intent) {
      if (!hasSession) await startSession();
      latest = await call("tables.act", { table, intent });
      return latest.scene;
    },
    onDraw: () => onChange?.(latest),
  });

  const stopWatching = watchEngine(({ state }) => {
    if (state !== "failed" || !hasSession) return;
    // Python has stopped, and its session with it. The next one starts from the position on the table.
    const { viewer, handover } = latest.scene;
    const viewpoint = handover === null ? viewer : 1 - handover;
    spec = { ...spec, record: latest.record, line: [], recall: true, viewpoint };
    intents = [];
    hasSession = false;
  });

  /** @returns {Promise<Report>} */
  async function startSession() {
    host.note.want(true);
    const report = await call("tables.open", { table, spec, intents });
    hasSession = true;
    recorded = undefined;
    return report;
  }

  function remove() {
    stopWatching();
    host.remove();
    if (hasSession) call("tables.close", { table }).catch(() => {});
  }

  try {
    latest = recorded ? recorded.report() : await untilAnswered(startSession);
  } catch (error) {
    remove();
    throw error;
  }
  host.draw(latest.scene);
  return { remove, report: () => latest };
}
