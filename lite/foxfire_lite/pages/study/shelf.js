// The list of this browser's studies, and the ways to begin or open another.

import { addDraft, allDrafts, draftStore, studyOf } from "./drafts.js";
import { goTo, showView } from "./views.js";
import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { all, byId, counted, dateAndTime, h, isRepeatClick, rowButton } from "../../web/lib/dom.js";
import { keptNames } from "../../web/lib/kept.js";
import { addTabEntry, keptInTab } from "../../web/lib/tab-state.js";

const LARGEST_FILE = 8_000_000;
const UNDO = "undo:study:";

/**
 * @param {AbortSignal} signal
 * @param {() => void} reopen Shows what the tab now holds.
 */
export function showShelf(signal, reopen) {
  showView("shelf", "Studies");
  drawDrafts();
  addEventListener("storage", drawDrafts, { signal });
  for (const button of all(document, "[data-begin]")) {
    button.onclick = async (click) => {
      if (isRepeatClick(click)) return;
      const step = await askEngine("studies.new_step", { game: button.dataset.begin }).catch(showProblem);
      if (step && !signal.aborted) goTo({ draft: addDraft({ title: "", steps: [step] }) });
    };
  }
  byId("open-file").onclick = () => byId("file").click();
  byId("file").onchange = async () => {
    const [file] = byId("file").files;
    const text = await file.slice(0, LARGEST_FILE).text();
    byId("file").value = "";
    const study = await askEngine("studies.open_file", { text }).catch(showProblem);
    if (!study || signal.aborted) return;
    addTabEntry({});
    keptInTab("file").write(study);
    reopen();
  };
}

/** @param {string} id */
const storeOf = (id) => draftStore(id, byId("notices"));

/** The stores of the studies that were deleted, and can be brought back. */
const deleted = () =>
  keptNames(UNDO)
    .map((name) => storeOf(name.slice(UNDO.length)))
    .filter((store) => !store.read() && store.readReplaced());

function drawDrafts() {
  const rows = allDrafts(byId("notices")).map((draft) => {
    const about = h("small", {}, `${counted(draft.steps.length, "step")}, ${dateAndTime(draft.time)}`);
    const open = h(
      "button.open",
      { type: "button", onclick: () => goTo({ draft: draft.id }) },
      studyOf(draft).title,
      about,
    );
    const remove = () => {
      storeOf(draft.id).replace(undefined);
      drawDrafts();
    };
    return h("li", {}, open, rowButton("Delete", remove, "plain"));
  });
  const gone = deleted().map((store) => {
    const bringBack = () => {
      store.undo();
      store.forgetUndo();
      drawDrafts();
    };
    const forget = () => {
      store.forgetUndo();
      drawDrafts();
    };
    const words = h("span.note", {}, `Deleted: ${studyOf(store.readReplaced()).title}`);
    return h("li", {}, words, rowButton("Bring it back", bringBack, "plain"), rowButton("Forget it", forget, "plain"));
  });
  byId("drafts").replaceChildren(...rows, ...gone);
  byId("mine").hidden = !rows.length && !gone.length;
}
