// A game's drills on a plain page.
//
//     const drills = await showDrills(element, { game: "fox" });

import { call, engineNote, Refusal, startEngine } from "./engine.js";
import { hostExercise } from "./exercise-host.js";
import { checked, hasTypes } from "../lib/checked.js";
import { latestOnly } from "../lib/latest.js";
import { h, isRepeatClick } from "../lib/dom.js";

/** @typedef {import("./host.js").Intent} Intent */

/**
 * Add a game's drills to an element, with a choice of drill. Each run carries on from this browser's last visit.
 * @param {HTMLElement} parent
 * @param {{ game: string }} options
 */
export async function showDrills(parent, { game }) {
  const picker = h("select", { id: `drill-${game}` });
  picker.onchange = () => open(picker.value);
  const afresh = h("button.action", { type: "button", onclick: startAfresh }, "Start afresh");
  const back = h("button.action", { type: "button", hidden: true, onclick: goBack });
  const bar = h("div.drills-bar", { hidden: true }, h("label", { for: picker.id }, "Ask me"), picker, afresh, back);
  const question = h("div.drills-question");
  const warning = h("p.note", { role: "status" });
  const note = engineNote({ retry: () => open(chosen) });
  const styles = h("link", { rel: "stylesheet", href: new URL("drills.css", import.meta.url).href });
  const root = h("div.drills", {}, styles, bar, question, warning, note.element);
  parent.append(root);

  const name = `drills:${game}`;
  const isWhole = (/** @type {any} */ value) => hasTypes(value, { drill: "string", runs: "object" }) && !!value.runs;
  const work = checked(name, 1, { what: "your place in the drills", isWhole, place: root });
  /** @type {string} */
  let chosen = work.read()?.drill ?? "";
  /** @type {{ remove: () => void } | undefined} */
  let shown;
  const begin = latestOnly();

  const runOf = (/** @type {string} */ drill) => work.read()?.runs[drill];
  /** @type {(drill: string, run: unknown) => unknown} All that is kept, with this drill's run changed. */
  const withRun = (drill, run) => ({ drill: chosen, runs: { ...work.read()?.runs, [drill]: run } });

  /** The run of the chosen drill that "Start afresh" last put an end to. */
  function earlierRun() {
    const earlier = work.readReplaced()?.runs[chosen];
    return earlier?.answered && earlier.seed !== runOf(chosen)?.seed ? earlier : undefined;
  }

  /** @param {MouseEvent} click */
  function startAfresh(click) {
    if (isRepeatClick(click)) return;
    const change = runOf(chosen)?.answered ? work.replace : work.write; // An empty run is not worth going back to.
    change(withRun(chosen, undefined));
    open(chosen);
  }

  /** @param {MouseEvent} click */
  function goBack(click) {
    if (isRepeatClick(click) || !earlierRun()) return;
    work.replace(withRun(chosen, earlierRun()));
    afresh.focus();
    open(chosen);
  }

  /**
   * Set aside what the engine has refused, and keep the other runs.
   * @param {string} drill Its run is damaged, or the drill has gone.
   */
  function carryOnWithout(drill) {
    const others = withRun(drill, undefined);
    work.setDamagedAside();
    work.write(others);
    return open(drill);
  }

  /** @param {string} drill */
  async function open(drill) {
    const isCurrent = begin();
    chosen = drill;
    work.write(withRun(drill, runOf(drill)));
    question.inert = true; // Until the latest choice is shown.
    note.want(true);
    let report;
    try {
      report = await call("drills.act", { game, drill, progress: runOf(drill) ?? null });
    } catch (error) {
      if (!isCurrent() || !(error instanceof Refusal)) return;
      if (runOf(drill) != null) await carryOnWithout(drill);
      else if (drill) await open("");
      else warning.textContent = error.message;
      return;
    }
    if (!isCurrent()) return;
    work.write(withRun(drill, report.progress));
    drawBar(report.drills);
    note.want(false);
    const ask = asker(drill, report, isCurrent);
    const next = await hostExercise(question, report.scene, { game, name, part: report.progress.seed, ask });
    if (!isCurrent()) return next.remove();
    shown?.remove();
    shown = next;
    question.inert = false;
  }

  /** @param {{ name: string, title: string }[]} offered */
  function drawBar(offered) {
    const drills = [{ name: "", title: "A bit of everything" }, ...offered];
    if (bar.hidden) picker.append(...drills.map(({ name, title }) => h("option", { value: name }, title)));
    picker.value = chosen;
    bar.hidden = false;
    const earlier = earlierRun();
    back.hidden = !earlier;
    if (earlier) back.textContent = `Go back to ${earlier.right} of ${earlier.answered} right`;
  }

  /**
   * @param {string} drill
   * @param {{ progress: unknown }} report Of the scene on show.
   * @param {() => boolean} isCurrent
   */
  function asker(drill, { progress }, isCurrent) {
    return async (/** @type {Intent} */ intent) => {
      const isChangedElsewhere = JSON.stringify(runOf(drill)) !== JSON.stringify(progress);
      if (isChangedElsewhere) return void open(drill);
      const after = await call("drills.act", { game, drill, progress, intent });
      if (!isCurrent()) return;
      progress = after.progress;
      work.write(withRun(drill, progress));
      return after.scene;
    };
  }

  startEngine("exercises", game);
  open(chosen);
  return {
    remove() {
      begin(); // A drill that is still opening is then not drawn.
      shown?.remove();
      note.remove();
      root.remove();
    },
  };
}
