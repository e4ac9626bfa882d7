// Changing a step's position with the referee's form, and playing on from it at a table.

import { askEngine } from "../shared/ask-engine.js";
import { formView, partsOf, renamed } from "../shared/form.js";
import { showProblem } from "../shared/problem.js";
import { byId, h } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { keptInTab } from "../../web/lib/tab-state.js";
import { showTable } from "../../web/python/table-host.js";

/** @typedef {{ answers: Record<string, unknown>, base: string }} Entry As the referee has it. */

/**
 * @param {ReturnType<typeof import("./drafts.js").draftStore>} store
 * @param {number} index That of the step.
 * @param {AbortSignal} signal
 * @param {() => void} leave
 */
export async function openPositionEditor(store, index, signal, leave) {
  for (const id of ["position-form", "position-table", "position-notes"]) byId(id).replaceChildren();
  byId("use-position").disabled = true;
  byId("leave-position").onclick = leave;
  const { shown } = await askEngine("studies.edit", { step: store.read().steps[index] });
  const { game, form, record_here: start } = shown;
  const view = formView(await partsOf(game), game, answer);
  if (signal.aborted) return;
  const unfinished = keptInTab("position");
  const begin = latestOnly();
  /** @type {Entry} */
  let entry = unfinished.read() ?? { answers: {}, base: start };
  /** @type {Awaited<ReturnType<typeof showTable>> | undefined} */
  let table;
  signal.addEventListener("abort", () => table?.remove());

  /** @param {import("../shared/form.js").Field} field */
  function answer({ name, value, kind, renames = {}, base }) {
    if (kind !== "action") enter({ ...entry, answers: { ...entry.answers, [name]: value } });
    else enter(base ? { answers: {}, base } : { ...entry, answers: renamed(entry.answers, renames) });
  }

  /** @param {Entry} next */
  async function enter(next) {
    const isLatest = begin();
    const isCurrent = () => isLatest() && !signal.aborted;
    unfinished.write((entry = next));
    byId("use-position").disabled = true;
    try {
      const sheet = form ? await askEngine("referee.judge", { game, form, ...entry }) : undefined;
      if (!isCurrent()) return;
      if (sheet) view.draw(sheet);
      showProblem(sheet?.error ? `That cannot be, as it stands. ${sheet.error}` : null);
      byId("position-notes").textContent = sheet?.notes.join(" ") ?? "";
      const record = sheet ? sheet.record : entry.base;
      if (record && record !== table?.report().record) await putOnTable(record, isCurrent);
      if (isCurrent()) byId("use-position").disabled = !record;
    } catch (error) {
      showProblem(error);
    }
  }

  /**
   * @param {string} record
   * @param {() => boolean} isCurrent
   */
  async function putOnTable(record, isCurrent) {
    const place = h("div");
    let onTable = record;
    /** @param {{ record: string }} report */
    function onChange({ record: now }) {
      const isMove = place.isConnected && now !== onTable;
      onTable = now;
      if (isMove) enter({ answers: {}, base: now });
    }
    const next = await showTable(place, { game, record, recall: true }, { onChange });
    if (!isCurrent()) return next.remove();
    table?.remove();
    table = next;
    byId("position-table").replaceChildren(place);
  }

  async function usePosition() {
    const record = table?.report().record;
    if (record === start) return leave();
    const { step } = await askEngine("studies.edit", { step: store.read().steps[index], record });
    if (signal.aborted) return;
    const draft = structuredClone(store.read());
    draft.steps[index] = step;
    store.replace({ ...draft, time: Date.now() }, "Bring back the earlier position");
    leave();
  }

  byId("use-position").onclick = () => usePosition().catch(showProblem);
  byId("position-form").replaceChildren(view.element);
  await enter(entry);
}
