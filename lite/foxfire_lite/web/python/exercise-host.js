// An exercise on a plain page. It is drawn at once, and the first touch starts Python. The answer is kept.
//
//     await showExercise(element, { spec, scene });

import { call, engineNote, Refusal, startEngine, untilAnswered } from "./engine.js";
import { startHost } from "./host.js";
import { checked } from "../lib/checked.js";
import { h, isRepeatClick } from "../lib/dom.js";
import { fingerprint } from "../lib/fingerprint.js";
import { kept, whileRestoring } from "../lib/kept.js";

/** @typedef {import("./host.js").Intent} Intent */

const TYPING_PAUSE_MS = 600;

/**
 * Draw a scene, and then each scene that `ask` gets from the engine for an intent.
 * Sentences go to `ask` when the typing pauses, and before any click on the page takes effect. That draws nothing, so
 * the box is left alone.
 * @param {HTMLElement} parent
 * @param {any} first
 * @param {object} options
 * @param {string} options.game Whose board draws it.
 * @param {string} options.name Of the work that it belongs to. What is ticked or typed and not yet sent is kept beside it.
 * @param {string | number} [options.part] Tells apart the parts of that work, whose questions may read alike.
 * @param {string[]} [options.parts] As for `startHost`.
 * @param {(intent: Intent) => Promise<any>} options.ask Resolves to the next scene, or to nothing if this one is over.
 */
export async function hostExercise(parent, first, { game, name, part = "", parts, ask }) {
  const ticks = kept(`ticks:${name}`, 1);
  let question = "";
  let asksSentences = false;
  /** @type {string | undefined} Sentences that the engine has not had yet. */
  let unsent;
  let pause = 0;

  async function sendSentences() {
    const [text, askedIn] = [unsent, question];
    if (text === undefined) return;
    unsent = undefined;
    try {
      await ask({ do: "type", text });
      if (ticks.read()?.typed === text) ticks.write(undefined);
    } catch {
      if (question === askedIn) unsent ??= text; // The next click tries again, and its own intent reports the failure.
    }
  }

  /** @param {any} scene */
  function prepared(scene) {
    if (!scene) return scene;
    const shown = withTicks(scene);
    asksSentences = scene.typing?.kind === "sentences";
    unsent = asksSentences ? shown.typed : undefined;
    return asksSentences ? { ...shown, typing: { ...scene.typing, savesItself: true } } : shown;
  }

  /** @param {any} scene */
  function withTicks(scene) {
    const labels = scene.choices.map((/** @type {{ label: string }} */ choice) => choice.label);
    question = fingerprint(JSON.stringify([scene.eyebrow, scene.question, labels]) + part);
    const last = ticks.read();
    if (last?.question !== question) return scene;
    if (scene.typing && last.typed !== scene.typing.text && !scene.verdict) return { ...scene, typed: last.typed };
    if (!scene.verdict && !scene.typing)
      return { ...scene, ticked: [...labels.keys()].filter((at) => last.ticked?.includes?.(at)) };
    ticks.write(undefined);
    return scene;
  }

  const place = h("div");
  place.addEventListener("foxfire-ticked", (event) => {
    ticks.write({ question, ticked: /** @type {CustomEvent} */ (event).detail });
  });
  place.addEventListener("foxfire-typed", (event) => {
    const typed = /** @type {CustomEvent} */ (event).detail;
    ticks.write({ question, typed });
    if (!asksSentences) return;
    unsent = typed;
    clearTimeout(pause);
    pause = window.setTimeout(sendSentences, TYPING_PAUSE_MS);
  });
  addEventListener("click", sendSentences, { capture: true }); // On an iPhone, tapping a button does not blur the box.
  parent.append(place);
  const host = await startHost(place, { game, parts, ask: async (intent) => prepared(await ask(intent)) });
  host.draw(prepared(first));
  return {
    draw: (/** @type {any} */ scene) => host.draw(prepared(scene)),
    remove() {
      clearTimeout(pause);
      removeEventListener("click", sendSentences, { capture: true });
      host.remove();
      place.remove();
    },
  };
}

/**
 * The game whose board a scene needs, or "all" if it has none of its own.
 * @param {any} scene
 * @returns {string}
 */
export const gameOf = ({ position }) => position?.game ?? position?.cards?.[0]?.game ?? "all";

/**
 * Add a lesson's exercise to an element. One that is answered in Python links to `notebookUrl`.
 * @param {HTMLElement} parent
 * @param {{ spec: any, scene: any }} exercise
 * @param {{ notebookUrl?: string }} [options]
 */
export async function showExercise(parent, { spec, scene }, { notebookUrl } = {}) {
  const name = `exercise:${fingerprint(JSON.stringify(spec))}`;
  if (!("name" in spec)) return showKeptExercise(parent, name, spec, scene);
  const ask = async () => ({ ...scene, hint: spec.hint, can: {} });
  await hostExercise(parent, scene, { game: gameOf(scene), name, ask });
  if (notebookUrl) parent.append(h("p", {}, h("a.action", { href: notebookUrl }, "Write it in the notebook")));
}

/**
 * @param {HTMLElement} parent
 * @param {string} name
 * @param {unknown} spec
 * @param {any} blank The scene before any answer.
 */
async function showKeptExercise(parent, name, spec, blank) {
  const isWhole = (/** @type {any} */ value) => Array.isArray(value.first);
  const work = checked(name, 1, { what: "your answer", isWhole, place: parent });
  const clear = h("button.action", { type: "button", hidden: true });
  const area = h("div.kept-exercise");
  const parts = ["exercises", gameOf(blank)];
  const note = engineNote();
  note.want(false);
  parent.append(area, note.element);
  /** @type {unknown} That of the scene on show. */
  let progress = null;

  /** @param {Intent} intent */
  async function ask(intent) {
    const report = await call("exercises.act", { spec, progress, intent });
    progress = report.progress;
    work.write(progress);
    labelButton();
    return report.scene;
  }

  function labelButton() {
    clear.hidden = !progress && !work.readReplaced();
    clear.textContent = progress ? "Clear my answer" : "Bring my answer back";
  }

  async function keptScene() {
    progress = work.read() ?? null;
    if (!progress) return blank;
    note.want(true);
    startEngine(...parts);
    try {
      return (await untilAnswered(() => call("exercises.act", { spec, progress }))).scene;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      work.setDamagedAside();
      progress = null;
      return blank;
    } finally {
      note.want(false);
    }
  }

  async function showKept() {
    host.draw(await keptScene());
    labelButton();
  }

  clear.onclick = async (click) => {
    if (isRepeatClick(click) || area.querySelector("[data-busy]")) return;
    if (progress) work.replace(undefined);
    else work.undo();
    await whileRestoring(area, showKept);
    clear.focus({ preventScroll: true });
  };

  const host = await hostExercise(area, blank, { game: gameOf(blank), name, parts, ask });
  area.append(clear);
  if (work.read())
    whileRestoring(area, showKept); // The rest of the page need not wait for Python.
  else labelButton();
}
