// assignment/: opens the link, and finds out who the student is. workspace.js takes over from there.

import { openWorkspace } from "./workspace.js";
import { knownStudents, storeOf, workOn } from "./saved-work.js";
import { call, EngineFailure, engineNote } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";

/** @typedef {{ id: string, title: string, note: string, link: string }} Heading */
/** @typedef {{ assignment: Heading, key: string, text: string }} Opened */

const LARGEST_FILE = 500_000;

const [name, studentId, file] = ["name", "student-id", "file"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
/** @type {Heading | undefined} */
let heading;
/** @type {{ close: () => void } | undefined} */
let workspace;
let retry = () => {};
const starting = engineNote({ retry: () => retry() });
byId("workspace").after(starting.element);

/**
 * Do something, and tell the student if it goes wrong.
 * @param {() => Promise<unknown>} task
 */
async function attempt(task) {
  byId("problem").textContent = "";
  try {
    await task();
  } catch (error) {
    retry = () => attempt(task);
    if (!(error instanceof EngineFailure)) byId("problem").textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {Heading} next */
function showHeading(next) {
  heading = next;
  byId("title").textContent = next.title;
  document.title = `${next.title} · Foxfire`;
  byId("teachers-note").textContent = next.note;
  byId("teachers-note").hidden = !next.note;
}

/** @param {boolean} hasLink */
function showSignIn(hasLink) {
  workspace?.close();
  workspace = undefined;
  const known = heading ? knownStudents(heading.id) : [];
  const buttons = known.map(({ key, name, id }) => {
    const onclick = () => attempt(() => startWork(key));
    return h("button.action", { type: "button", onclick }, `Carry on as ${id ? `${name} (${id})` : name}`);
  });
  byId("known-list").replaceChildren(...buttons);
  byId("known").hidden = !known.length;
  byId("no-link").hidden = hasLink;
  byId("sign-in").hidden = !hasLink;
  byId("welcome").hidden = false;
}

/**
 * @param {string} key
 * @param {object} [intent]
 * @param {string} [text]
 */
async function startWork(key, intent, text) {
  if (storeOf(key).isNewer()) {
    throw new Error("Your work in this browser was saved by a newer Foxfire, and is untouched. Reload the page.");
  }
  const work = workOn(key);
  const report = await work.act(intent, text);
  history.replaceState({ key }, "", `${location.pathname}#${heading?.link}`); // A reload then finds the student again.
  workspace?.close();
  byId("welcome").hidden = true;
  workspace = openWorkspace(work, report, attempt);
}

async function signIn() {
  /** @type {Opened} */
  const opened = await call("assignments.begin", { link: location.hash, name: name.value, id: studentId.value });
  const text = storeOf(opened.key).read()?.text;
  showHeading(opened.assignment);
  await startWork(opened.key, text && { do: "merge", text }, opened.text);
}

/** @param {File} chosen */
async function load(chosen) {
  const bytes = new Uint8Array(await chosen.slice(0, LARGEST_FILE + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const opened = await call("assignments.open_file", { file: base64 }).catch((error) => {
    throw error instanceof EngineFailure ? error : new Error(`${chosen.name}: ${error.message}`);
  });
  await resume(opened);
}

/** @param {Opened} opened */
async function resume(opened) {
  const { key } = opened;
  showHeading(opened.assignment);
  await startWork(key, { do: "merge", text: opened.text }, storeOf(key).read() ? undefined : opened.text);
}

async function openLink() {
  const key = history.state?.key ?? new URLSearchParams(location.search).get("for");
  const text = key && storeOf(key).read()?.text;
  const hasLink = location.hash.length > 1;
  heading = undefined;
  if (text && !hasLink) return resume(await call("assignments.open_text", { text }));
  if (!text) showSignIn(hasLink);
  if (!hasLink) return;
  try {
    showHeading(await call("assignments.describe", { link: location.hash }));
    if (text) await startWork(key);
    else showSignIn(true);
  } catch (error) {
    if (!(error instanceof EngineFailure)) showSignIn(Boolean(heading));
    throw error;
  }
}

byId("sign-in").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  attempt(signIn);
};
byId("load").onclick = () => file.click();
file.onchange = () => {
  const chosen = file.files?.[0];
  if (chosen) attempt(() => load(chosen));
  file.value = "";
};
byId("leave").onclick = () => {
  history.replaceState(null, "");
  name.value = studentId.value = "";
  showSignIn(true);
  name.focus();
};
addEventListener("hashchange", () => attempt(openLink));
attempt(openLink);
