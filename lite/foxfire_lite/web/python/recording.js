// Steps through the frames that were recorded when the site was built. It knows no rule: it only looks things up.

/**
 * @typedef {import("foxfire/front/types.js").Intent} Intent
 * @typedef {import("foxfire/front/types.js").TableScene} TableScene
 * @typedef {{ record: string, session: object }} Snapshot See foxfire/teaching/table/snapshots.py.
 * @typedef {{ standing: string, outcome: string }} Summary How the snapshot's game stands.
 * @typedef {{ scene: TableScene, record: string, done: boolean, snapshot?: Snapshot, summary?: Summary,
 *   link?: string | null }} Report
 *   Only the engine gives a snapshot and its summary, and in a game by link the `link` that is to be sent.
 * @typedef {Report & { next: Record<string, number> }} Frame
 * @typedef {{ frame: Frame, refusal: TableScene["refusal"] }} Moment
 */

/**
 * A copy of `old` with a change made: see `_change` in rendering/outputs.py.
 * @param {any} old
 * @param {any} change
 * @returns {any}
 */
function withChange(old, change) {
  if (Array.isArray(change)) return change[0];
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, inner] of Object.entries(change)) copy[key] = withChange(old[key], inner);
  return copy;
}

/** @param {object[]} frames The first frame, then how each differs from the one before. */
export function recording([first, ...changes]) {
  const frames = [/** @type {Frame} */ (first)];
  for (const change of changes) frames.push(withChange(frames.at(-1), change));
  /** @type {Moment[]} */
  const past = [];
  /** @type {Moment[]} */
  const future = [];
  /** @type {Moment} */
  let now = { frame: frames[0], refusal: null };
  let done = false;

  /**
   * @param {Moment[]} from
   * @param {Moment[]} to
   */
  function stepBetween(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push(now);
    now = moment;
  }

  /** @param {string} step */
  function follow(step) {
    if (!Object.hasOwn(now.frame.next, step)) return false;
    if (step !== "advance") {
      past.push({ ...now, refusal: null });
      future.length = 0;
    }
    const frame = frames[now.frame.next[step]];
    now = { frame, refusal: frame.scene.refusal };
    done ||= frame.done;
    return true;
  }

  /** @param {unknown} move */
  function refuse(move) {
    const refusal = now.frame.scene.controls.find((control) => control.move === move)?.refusal;
    if (refusal) now = { ...now, refusal };
    return Boolean(refusal);
  }

  return {
    /** @returns {Report} */
    report() {
      const { scene, record } = now.frame;
      const can = { ...scene.can, undo: past.length > 0, redo: future.length > 0, restart: past.length > 0 };
      return { scene: { ...scene, refusal: now.refusal, can }, record, done: done || now.frame.done };
    },
    /**
     * @param {Intent} intent
     * @returns {boolean} False, with nothing changed, if only the engine can answer it.
     */
    handle(intent) {
      if (intent.do === "play") return follow(String(intent.move)) || refuse(intent.move);
      if (intent.do === "advance") return follow("advance");
      if (intent.do === "look") return intent.seat === now.frame.scene.viewer && now.frame.scene.handover === null;
      if (intent.do === "undo") stepBetween(past, future);
      else if (intent.do === "redo") stepBetween(future, past);
      else if (intent.do === "restart") while (past.length) stepBetween(past, future);
      else return false;
      return true;
    },
  };
}
