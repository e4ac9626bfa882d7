// One of a lesson's tables, kept as it was left.

import { kept } from "../../web/lib/kept.js";
import { shareBar } from "../../web/lib/share.js";
import { keptInTab } from "../../web/lib/tab-state.js";
import { all } from "../../web/lib/dom.js";
import { showTable } from "../../web/python/table-host.js";

/** @typedef {import("../../web/python/table-host.js").Spec} Spec */

/**
 * Whether a table is for a whole game, rather than for a position.
 * @param {Spec} spec
 */
export const isWholeGame = ({ record, opponent }) => Boolean(opponent) && /^start: new game$/m.test(record);

/**
 * A table's name in storage: its lesson's key, and its number among that lesson's tables.
 * @param {HTMLElement} place
 */
export function tableName(place) {
  const lesson = /** @type {HTMLElement} */ (place.closest("[data-lesson], [data-article]"));
  const number = all(lesson, '[data-kind="table"]').indexOf(place) + 1;
  return `${lesson.dataset.lesson ?? lesson.dataset.article}:${number}`;
}

/**
 * A course's tables and whole games are there on the next visit. Any other table outlasts a reload, but someone who
 * comes back with the same question finds it at its start.
 * @param {HTMLElement} place
 * @param {Spec} spec
 * @param {{ share: boolean, isInCourse: boolean, onPlayed: () => void }} options
 */
export async function showLessonTable(place, spec, { share, isInCourse, onPlayed }) {
  const name = `table:${tableName(place)}`;
  const lasting = isInCourse || isWholeGame(spec) ? kept(name, 1, isWholeGame(spec) ? "this game" : "") : undefined;
  const bar = share ? shareBar() : undefined;
  if (bar) place.after(bar.element);
  const players = typeof spec.opponent === "string" ? { opponent: spec.opponent, seat: spec.seat ?? 0 } : undefined;

  /** @param {import("../../web/python/recording.js").Report} report */
  function onChange({ record, scene, done }) {
    bar?.update(record, players);
    // A line or a course's game is played to its end. A position that is there to be tried needs one move.
    const isOnlyToTry = !scene.guide && !(isInCourse && isWholeGame(spec));
    if (done || (isOnlyToTry && scene.can.undo)) onPlayed();
  }

  const show = () => showTable(place, spec, { onChange, keep: lasting ?? keptInTab(name), isOnlyShare: !bar });
  let shown = show();
  // Follow another tab, so that a move here does not overwrite the moves made there.
  lasting?.onChangeElsewhere(() => {
    shown = shown.then((table) => table.remove()).then(show);
  });
  await shown;
}
