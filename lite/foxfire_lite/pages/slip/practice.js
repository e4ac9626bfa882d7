// Practice on a slip: fresh questions on the rules that were missed, and another try at a missed question.

import { checked } from "../../web/lib/checked.js";
import { fingerprint } from "../../web/lib/fingerprint.js";
import { Refusal, call } from "../../web/python/engine.js";
import { gameOf, hostExercise } from "../../web/python/exercise-host.js";

/** @param {unknown} slip */
const nameOf = (slip) => `practice:${fingerprint(JSON.stringify(slip))}`;

/**
 * The run carries on after a reload.
 * @param {HTMLElement} place
 * @param {unknown} slip
 * @param {string} game
 * @param {string[]} rules
 */
export async function showPractice(place, slip, game, rules) {
  const name = `${nameOf(slip)}:${game}`;
  const work = checked(name, 1, { what: "your practice", isWhole: (value) => typeof value === "object", place });

  /** @param {unknown} [intent] */
  async function ask(intent) {
    const { scene, progress } = await call("drills.act", { game, rules, progress: work.read() ?? null, intent });
    work.write(progress);
    return scene;
  }
  const first = await ask().catch((error) => {
    if (!(error instanceof Refusal) || !work.read()) throw error;
    work.setDamagedAside();
    return ask();
  });
  await hostExercise(place, first, { game, name, ask });
}

/**
 * @param {HTMLElement} place
 * @param {unknown} slip
 * @param {number} mistake
 */
export async function tryAgain(place, slip, mistake) {
  /** @type {unknown} */
  let progress = null;

  /** @param {unknown} [intent] */
  async function ask(intent) {
    const after = await call("feedback.try_again", { slip, mistake, progress, intent });
    progress = after.progress;
    return after.scene;
  }
  const first = await ask();
  return hostExercise(place, first, { game: gameOf(first), name: nameOf(slip), part: mistake, ask });
}
