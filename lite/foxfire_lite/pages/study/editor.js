// Writing a draft: its title, its list of steps, and the step that is open. Every change is kept at once.

import { studyOf } from "./drafts.js";
import { handOut } from "./hand-out.js";
import { KINDS } from "./question-form.js";
import { stepForm } from "./step-form.js";
import { goTo } from "./views.js";
import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { all, byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { pageData } from "../../web/lib/site.js";
import { keepInTab } from "../../web/lib/tab-state.js";

/** @typedef {import("./drafts.js").Step} Step */
/** @typedef {import("./drafts.js").Draft} Draft */

/** @type {number} */
export const MOST_STEPS = pageData("ff-study").most_steps;
const PAUSE_MS = 300;

/**
 * A value without the control codes that pasted text may bring. The engine refuses them, and nobody can see them.
 * @template T
 * @param {T} value
 * @returns {T}
 */
function printable(value) {
  const clean = (/** @type {string} */ text) => text.replace(/[\v\f]/g, " ").replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "");
  return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? clean(part) : part));
}

/**
 * @param {string} id
 * @param {ReturnType<typeof import("./drafts.js").draftStore>} store
 * @param {number} index That of the open step.
 * @param {AbortSignal} signal
 */
export function openEditor(id, store, index, signal) {
  /** @type {Draft} */
  let draft = store.read();
  /** Counts the times that another step has taken the open one's place. The engine's late answers are then dropped. */
  let opening = 0;
  let queue = Promise.resolve();
  let waiting = 0;
  let timer = 0;
  const address = () => ({ draft: id, step: String(index + 1) });
  const form = stepForm(() => draft.steps[index], change, signal);
  const ways = handOut(() => studyOf(draft), address, signal);

  /** @param {string} [undoLabel] For a change that loses something. */
  function save(undoLabel) {
    draft.time = Date.now();
    if (undoLabel) store.replace(draft, undoLabel);
    else {
      store.forgetUndo(); // It would now take back this change too.
      store.write(draft);
    }
    ways.outdate();
    drawSteps();
  }

  /** @type {import("./step-form.js").Change} */
  function change(fields, fit) {
    Object.assign(draft.steps[index], printable(fields));
    save();
    clearTimeout(timer);
    if (fit) refresh(fit);
    else timer = setTimeout(() => refresh({}), PAUSE_MS);
  }

  /** @param {{ at?: number, ask?: string }} fit What the engine is to adjust the step to, as `studies.edit` takes it. */
  function refresh(fit) {
    const mine = opening;
    waiting += 1;
    queue = queue.then(async () => {
      try {
        const { at, ask } = draft.steps[index];
        const isCurrent = () => mine === opening && !signal.aborted;
        const isOvertaken = (fit.at ?? at) !== at || (fit.ask ?? ask) !== ask;
        if (!isCurrent() || isOvertaken) return;
        const edited = await askEngine("studies.edit", { step: draft.steps[index], ...fit });
        const step = draft.steps[index];
        if (!isCurrent() || step.at !== at || step.ask !== ask) return;
        if ("at" in fit || "ask" in fit) {
          Object.assign(step, { at: edited.step.at, event: edited.step.event, moves: edited.step.moves });
          save();
        }
        await form.draw(edited.shown);
      } catch (error) {
        showProblem(error);
      } finally {
        if (--waiting === 0 && !signal.aborted) ways.update();
      }
    });
  }

  /** @param {number} next */
  function open(next) {
    index = Math.min(next, draft.steps.length - 1);
    opening += 1;
    showProblem(null);
    keepInTab({}, address());
    byId("step-title").textContent = `Step ${index + 1}`;
    form.clear();
    drawSteps();
    refresh({});
  }

  /** @param {number} next */
  function goToStep(next) {
    open(next);
    byId("step").scrollIntoView();
    byId("step-title").focus({ preventScroll: true });
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  function swap(from, to) {
    const { steps } = draft;
    [steps[from], steps[to]] = [steps[to], steps[from]];
    save();
    open(to);
    const row = byId("steps").children[to];
    (all(row, `${to < from ? ".up" : ".down"}:enabled`)[0] ?? all(row, ".open")[0]).focus();
  }

  /** @param {number} place */
  function remove(place) {
    const steps = draft.steps.filter((_, other) => other !== place);
    draft = { ...draft, steps };
    save(`Bring back step ${place + 1}`);
    open(place < index ? index - 1 : index);
    byId("undo").focus();
  }

  /**
   * @param {Step} step
   * @param {number} place
   */
  function row(step, place) {
    /** @type {(kind: string, sign: string, label: string, isOff: boolean, act: () => void) => HTMLElement} */
    const tool = (kind, sign, label, disabled, act) => {
      const onclick = (/** @type {MouseEvent} */ click) => isRepeatClick(click) || act();
      const name = `${label}: step ${place + 1}`;
      return h("button", { type: "button", class: kind, title: label, "aria-label": name, disabled, onclick }, sign);
    };
    const name = (step.ask && (step.question || KINDS[step.ask])) || step.words || "A position";
    const attributes = { type: "button", "aria-current": place === index && "step", onclick: () => goToStep(place) };
    return h(
      "li",
      {},
      h("button.open", attributes, h("span.stone", {}, place + 1), h("span", {}, name)),
      tool("up", "↑", "Move up", place === 0, () => swap(place, place - 1)),
      tool("down", "↓", "Move down", place === draft.steps.length - 1, () => swap(place, place + 1)),
      tool("out", "✕", "Delete", draft.steps.length === 1, () => remove(place)),
    );
  }

  function drawSteps() {
    byId("steps").replaceChildren(...draft.steps.map(row));
    byId("add-step").disabled = byId("add-another").disabled = draft.steps.length >= MOST_STEPS;
    Object.assign(byId("undo"), { hidden: !store.undoLabel(), textContent: store.undoLabel() ?? "" });
  }

  function showKept() {
    if (signal.aborted) return;
    if (!store.read()) return goTo({});
    draft = store.read();
    byId("title").value = draft.title;
    ways.outdate();
    open(index);
  }

  byId("title").oninput = () => {
    draft.title = printable(byId("title").value);
    change({});
  };
  byId("add-step").onclick = byId("add-another").onclick = (/** @type {MouseEvent} */ click) => {
    if (isRepeatClick(click)) return;
    const { record, at, seat } = draft.steps[index];
    draft.steps.push({ record, at, seat });
    save();
    goToStep(draft.steps.length - 1);
  };
  byId("undo").onclick = () => {
    store.undo();
    store.forgetUndo();
    showKept();
  };
  byId("preview").onclick = () => goTo({ ...address(), view: "preview" });
  byId("preview-step").onclick = () => goTo({ ...address(), view: "preview-step" });
  byId("change-position").onclick = () => goTo({ ...address(), view: "position" });
  byId("to-hand-out").onclick = () => {
    byId("hand-out").scrollIntoView();
    byId("hand-out-title").focus({ preventScroll: true });
  };
  store.onChangeElsewhere(showKept);
  showKept();
}
