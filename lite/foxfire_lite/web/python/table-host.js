// A table on a plain page. A lesson's recorded frames answer for as long as they can, and then the engine does.
//
//     const table = await showTable(element, { game: "fox", record, opponent: "casual" }, { onChange });

import { call, startEngine, untilAnswered, watchEngine } from "./engine.js";
import { startHost } from "./host.js";
import { recording } from "./recording.js";
import { arrival } from "../lib/fetching.js";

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
 * @property {unknown} [kept] A snapshot to carry on from.
 *
 * @typedef {object} Keeper Where a table is kept: see kept.js. It holds the engine's snapshot or, while the recording
 *   has answered everything, the `intents` and the `record` that they led to.
 * @property {() => any} read
 * @property {(value: unknown) => unknown} write
 */

let tableCount = 0;

/**
 * Add a live table to an element.
 * It resolves once the table is drawn, and rejects with a Refusal if the engine refuses the spec.
 * @param {HTMLElement} parent
 * @param {Spec} tableSpec
 * @param {{ onChange?: (report: Report) => void, onIntent?: (intent: Intent) => void,
 *   keep?: Keeper, nextPuzzleUrl?: () => string | null, share?: () => void, isOnlyShare?: boolean }} [options]
 *   With `isOnlyShare`, the table has a Share button of its own, for a page that has none.
 *   `onChange` is told of the first scene too.
 *   With `keep`, the table is kept after every change, and is first drawn as it was left.
 *   `onIntent` is called in the moment of a tap, before the engine has the intent.
 */
export async function showTable(parent, { frames, ...spec }, { onChange, onIntent, keep, ...offers } = {}) {
  const left = keep?.read();
  if (left?.session) spec.kept = left;
  // `intents` are what the recording has answered. The engine catches up with them when it takes over.
  let { recorded, intents } = frames && !spec.kept ? replayed(frames, left) : { recorded: undefined, intents: [] };
  if (!recorded) startEngine(spec.game);
  const table = ++tableCount;
  let hasSession = false;
  /** @type {Report} */
  let latest;

  const host = await startHost(parent, {
    game: spec.game,
    parts: [spec.game],
    ...(offers.isOnlyShare && { share }),
    ...offers,
    meanwhile: frames ? "The lesson's own moves still work." : "",
    lookUp(intent) {
      onIntent?.(intent);
      if (!recorded?.handle(intent)) return undefined;
      intents.push(intent);
      latest = recorded.report();
      keep?.write({ intents, record: latest.record });
      return latest.scene;
    },
    async ask(intent) {
      if (!hasSession) await startSession();
      const before = JSON.stringify(latest.snapshot);
      latest = await call("tables.act", { table, intent });
      if (JSON.stringify(latest.snapshot) !== before) keep?.write(latest.snapshot);
      return latest.scene;
    },
    onDraw: () => onChange?.(latest),
  });

  const stopWatching = watchEngine(({ state }) => {
    if (state !== "failed" || !hasSession) return;
    // Python has stopped, and its session with it. The next one carries on from the table as it is.
    hasSession = false;
    if (!latest.snapshot) return;
    spec.kept = latest.snapshot;
    intents = [];
  });

  async function share() {
    const { shareOnce } = await arrival(import("../lib/share.js"));
    const { opponent, seat = 0 } = spec;
    shareOnce(latest.record, typeof opponent === "string" ? { opponent, seat } : undefined);
  }

  /** @returns {Promise<Report>} */
  async function startSession() {
    host.note.want(true);
    startEngine(spec.game);
    const report = await call("tables.open", { table, spec, intents });
    hasSession = true;
    recorded = undefined;
    return report;
  }

  /** If one of two players has the screen, put their cards away until they say who they are. */
  function hideHand() {
    if (latest?.scene.hot_seat?.shown.length === 1) host.send({ do: "hide" });
  }
  // Whoever comes back to the tab, or unlocks the phone, may be the other player.
  document.addEventListener("visibilitychange", hideHand);

  function remove() {
    document.removeEventListener("visibilitychange", hideHand);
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
  const bringIntoView = () => parent.querySelector(".ff-table")?.scrollIntoView({ block: "nearest" });
  return { remove, hideHand, report: () => latest, bringIntoView };
}

/**
 * A lesson's recording, at the point where it was left. If the lesson has changed since, it is at its start.
 * @param {object[]} frames
 * @param {any} left
 * @returns {{ recorded: ReturnType<typeof recording> | undefined, intents: Intent[] }}
 */
function replayed(frames, left) {
  const recorded = recording(frames);
  const intents = Array.isArray(left?.intents) ? [...left.intents] : [];
  const isSame =
    intents.every((intent) => intent && recorded.handle(intent)) && recorded.report().record === left?.record;
  return isSame || !intents.length ? { recorded, intents } : { recorded: recording(frames), intents: [] };
}
