// study/: opens what the address asks for. That is a study's link, a game to make a question of, or one of the drafts.

import { addDraft, allDrafts, draftStore, studyOf } from "./drafts.js";
import { MOST_STEPS, openEditor } from "./editor.js";
import { showPaper } from "./paper.js";
import { openPositionEditor } from "./position-editor.js";
import { openReader } from "./reader.js";
import { showShelf } from "./shelf.js";
import { goTo, showView } from "./views.js";
import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { choose } from "../../web/lib/choose.js";
import { byId } from "../../web/lib/dom.js";
import { keepInTab, keptInTab } from "../../web/lib/tab-state.js";

const NEW_STUDY = "Begin a new study";

/** Ends when the page goes to another view. */
let visit = new AbortController();

async function openAddress() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [query, link] = [new URLSearchParams(location.search), location.hash.slice(1)];
  showProblem(null);
  try {
    if (link) showView("", "Opening…");
    if (link.startsWith("game.")) await takeGame(link, signal);
    else if (link) read(await askEngine("studies.open_link", { link }), signal);
    else if (query.has("draft")) await openDraft(query, signal);
    else if (keptInTab("file").read()) read(keptInTab("file").read(), signal);
    else showShelf(signal, openAddress);
  } catch (error) {
    if (signal.aborted) return;
    showShelf(signal, openAddress);
    showProblem(error);
  }
}

/**
 * @param {import("./drafts.js").Study} study
 * @param {AbortSignal} signal
 */
function read(study, signal) {
  if (signal.aborted) return;
  showView("reader", study.title);
  openReader(study, signal, { takeCopy: () => goTo({ draft: addDraft(study) }) });
}

/**
 * Make a step of a game, in the latest study or in a new one.
 * @param {string} link
 * @param {AbortSignal} signal
 */
async function takeGame(link, signal) {
  const step = await askEngine("studies.new_step", { link });
  if (signal.aborted) return;
  const [latest] = allDrafts(byId("notices"));
  const addTo = latest?.steps.length < MOST_STEPS ? `Add it to “${studyOf(latest).title}”` : "";
  const answer = addTo ? await choose("Where does this position go?", [addTo, NEW_STUDY], addTo) : NEW_STUDY;
  if (answer === NEW_STUDY) keepInTab({}, { draft: addDraft({ title: "", steps: [step] }) });
  else if (!answer) keepInTab({}, {});
  else {
    const store = draftStore(latest.id, byId("notices"));
    const { title, steps } = store.read() ?? latest;
    store.forgetUndo();
    store.write({ title, steps: [...steps, step], time: Date.now() });
    keepInTab({}, { draft: latest.id, step: String(steps.length + 1) });
  }
  openAddress();
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
async function openDraft(query, signal) {
  const [id, view] = [query.get("draft") ?? "", query.get("view")];
  const store = draftStore(id, byId("notices"));
  if (store.isNewer()) throw new Error("That study was saved by a newer Foxfire, and is untouched. Reload the page.");
  if (!store.read())
    throw new Error("That study is not in this browser. To share one, use its link from “Hand it out”.");
  const study = studyOf(store.read());
  const index = Math.min(Math.max(parseInt(query.get("step") ?? "") || 1, 1), study.steps.length) - 1;
  const back = { label: "Back to editing", to: { draft: id, step: String(index + 1) } };
  if (view === "preview" || view === "preview-step") {
    showView("reader", `Preview: ${study.title}`, back);
    openReader(study, signal, { previewFrom: view === "preview" ? 0 : index });
  } else if (view === "worksheet" || view === "key") {
    showView("printing", view === "key" ? "Teacher's key" : "Worksheet", back);
    await showPaper(study, view === "key", signal);
  } else if (view === "position") {
    showView("position-editor", `The position of step ${index + 1}`, back);
    await openPositionEditor(store, index, signal, () => goTo(back.to));
  } else {
    showView("editor", "Write a study", { label: "All your studies", to: {} });
    openEditor(id, store, index, signal);
  }
}

document.documentElement.toggleAttribute("data-framed", window !== window.top);
addEventListener("popstate", openAddress);
addEventListener("pageshow", ({ persisted }) => persisted && openAddress());
openAddress();
