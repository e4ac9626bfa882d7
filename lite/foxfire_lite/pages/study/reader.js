// A study as a student has it: one step at a time, and then how it went.

import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { stone } from "../shared/stones.js";
import { checked } from "../../web/lib/checked.js";
import { choose } from "../../web/lib/choose.js";
import { copier } from "../../web/lib/copy.js";
import { byId, counted, h, rowButton } from "../../web/lib/dom.js";
import { fingerprint } from "../../web/lib/fingerprint.js";
import { latestOnly } from "../../web/lib/latest.js";
import { keptInTab } from "../../web/lib/tab-state.js";
import { call } from "../../web/python/engine.js";
import { hostExercise } from "../../web/python/exercise-host.js";

/**
 * @typedef {{ progress: unknown, result: boolean | "done" | null, answer: string }} Tried See `studies.act`.
 * @typedef {{ at: number, steps: (Tried | null)[] }} Work `at` is past the last step at the end.
 */

/**
 * @param {import("./drafts.js").Study} study
 * @param {AbortSignal} signal
 * @param {{ previewFrom?: number, takeCopy?: () => void }} options A preview's answers last only as long as its tab.
 */
export function openReader(study, signal, { previewFrom, takeCopy }) {
  const { steps } = study;
  const name = `study-work:${fingerprint(JSON.stringify(study))}`;
  const isWhole = (/** @type {any} */ value) => Number.isInteger(value.at) && Array.isArray(value.steps);
  const store = takeCopy
    ? checked(name, 1, { what: "your answers", isWhole, place: byId("notices") })
    : keptInTab(name);
  const begin = latestOnly();
  /** @type {() => Work} It is read afresh each time, since another tab may have added to it. */
  const work = () => store.read() ?? { at: previewFrom ?? 0, steps: [] };
  /** @type {Awaited<ReturnType<typeof hostExercise>> | undefined} */
  let host;
  let at = work().at;
  signal.addEventListener("abort", () => host?.remove());

  /**
   * Only a step that is not on the page yet waits for Python here. After that, its host does.
   * @param {object} [intent]
   */
  async function act(intent) {
    const place = at;
    const keywords = { step: steps[place], eyebrow: `Step ${place + 1} of ${steps.length}`, intent };
    const sent = { ...keywords, progress: work().steps[place]?.progress };
    const { scene, ...tried } = await (intent ? call("studies.act", sent) : askEngine("studies.act", sent));
    if (signal.aborted) return undefined;
    if (intent) {
      const all = steps.map((_, other) => (other === place ? tried : (work().steps[other] ?? null)));
      store.write({ at, steps: all });
      drawStones();
      if (at === steps.length) drawEnding(); // Sentences may be saved on the way there.
    }
    return { ...scene, can: { ...scene.can, next: tried.result !== null || !steps[place].ask } };
  }

  /** @param {import("../../web/python/host.js").Intent} intent */
  async function answer(intent) {
    if (intent.do !== "next") return act(intent);
    if (!steps[at].ask) await act({ do: "type", text: "read" });
    await goTo(at + 1);
  }

  /** @param {number} place */
  async function goTo(place) {
    store.write({ ...work(), at: place });
    await show(place);
    byId("stones").scrollIntoView({ block: "start" });
    (place < steps.length ? byId("question").querySelector("[data-focus], button") : byId("score"))?.focus({
      preventScroll: true,
    });
  }

  /** @param {number} place */
  async function show(place) {
    const isLatest = begin();
    const isCurrent = () => isLatest() && !signal.aborted;
    at = Math.min(Math.max(place, 0), steps.length);
    host?.remove();
    host = undefined;
    showProblem(null);
    drawStones();
    byId("ending").hidden = at < steps.length;
    if (at === steps.length) return drawEnding();
    try {
      const scene = await act();
      if (!isCurrent()) return;
      const next = await hostExercise(byId("question"), scene, {
        game: scene.position.game,
        name,
        part: at,
        ask: answer,
      });
      if (isCurrent()) host = next;
      else next.remove();
    } catch (error) {
      if (isCurrent()) showProblem(`Step ${at + 1} cannot be shown yet. ${/** @type {Error} */ (error).message}`);
    }
  }

  const results = () => steps.map((_, place) => work().steps[place]?.result ?? null);

  function drawStones() {
    const stones = results().map((result, place) => stone("Step", place, result, place === at, () => goTo(place)));
    const names = { "aria-label": "The end", "aria-current": at === steps.length && "step" };
    const end = h("button", { type: "button", onclick: () => goTo(steps.length), ...names }, h("span.stone", {}, "⚑"));
    byId("stones").replaceChildren(...stones, end);
  }

  function answersAsText() {
    const lines = steps.flatMap(({ ask }, place) => {
      const { answer = "", result = null } = work().steps[place] ?? {};
      const mark = typeof result === "boolean" ? ` (${result ? "right" : "wrong"})` : "";
      return ask ? [`${place + 1}. ${answer || "No answer"}${mark}`] : [];
    });
    return [study.title, ...lines].join("\n");
  }

  async function startAgain() {
    if (!(await choose("Clear your answers, and start again?", ["Start again"]))) return;
    store.write({ at: 0, steps: [] });
    goTo(0);
  }

  function drawEnding() {
    const outOf = steps.filter(({ ask }) => ask && ask !== "sentences").length;
    const right = results().filter((result) => result === true).length;
    const open = results().filter((result, place) => result === null && steps[place].ask).length;
    byId("score").textContent = outOf ? `${right} of ${outOf} right at the first try` : "That is the end";
    byId("open-steps").textContent = open ? `You have ${counted(open, "question")} left to answer, above.` : "";
    const { status, manualCopy, copyButton } = copier();
    const buttons = [copyButton("Copy my answers", "The list", answersAsText), rowButton("Start again", startAgain)];
    byId("ending-buttons").replaceChildren(...buttons, status, manualCopy);
  }

  byId("take-copy").hidden = !takeCopy;
  byId("take-copy").firstElementChild.onclick = takeCopy;
  show(at);
}
