// assignment/: opens the link, and finds out who the student is. workspace.js takes over from there.

import { openWorkspace } from "./workspace.js";
import { isStored, knownStudents, storedHandIn, workOn } from "./saved-work.js";
import { fullName, whoseWork } from "./who.js";
import { call, EngineFailure, engineNote } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";
import { kept } from "../../web/lib/kept.js";
import { announce, NOBODY, onSitting, sitting } from "../../web/lib/sitting.js";
import { keepInTab } from "../../web/lib/tab-state.js";

/** @typedef {{ id: string, title: string, note: string, link: string }} Heading */
/** @typedef {{ assignment: Heading, key: string, text: string }} Opened */

const LARGEST_FILE = 5_000_000;

const [name, studentId, file] = ["name", "student-id", "file"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
/** What has been typed in the form, until Start has taken it. */
const typed = kept("sign-in", 1);
/** @type {Heading | undefined} */
let heading;
/** @type {{ key: string, close: () => void } | undefined} */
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

/** @param {{ key?: string }} state To keep in the tab, as the address becomes the assignment's own link. */
function showLink(state) {
  history.replaceState({ ...history.state, ...state }, "", `${location.pathname}#${heading?.link}`);
}

/** @param {boolean} hasLink */
function showSignIn(hasLink) {
  workspace?.close();
  workspace = undefined;
  const known = heading ? knownStudents(heading.id) : [];
  const buttons = known.map((student) => {
    const onclick = () => attempt(() => carryOn(student.key));
    return h("button.action", { type: "button", onclick }, `Carry on as ${fullName(student)}`);
  });
  const last = typed.read();
  if (byId("welcome").hidden) [name.value, studentId.value] = [last?.name ?? "", last?.id ?? ""];
  byId("known-list").replaceChildren(...buttons);
  byId("known").hidden = !known.length;
  byId("doubt").hidden = true;
  byId("no-link").hidden = hasLink;
  byId("sign-in").hidden = !hasLink;
  byId("welcome").hidden = false;
}

/**
 * @param {string} key
 * @param {string} text
 * @param {import("./saved-work.js").Source} source
 */
async function startWork(key, text, source) {
  const work = workOn(key);
  const report = await work.begin(text, source);
  showLink({ key }); // A reload then finds the student again.
  workspace?.close();
  byId("welcome").hidden = true;
  workspace = openWorkspace(work, report, attempt);
}

/** @param {string} key */
async function carryOn(key) {
  const text = await storedHandIn(key);
  if (text) await startWork(key, text, "storage");
  else showSignIn(true);
}

async function signIn() {
  /** @type {Opened} */
  const opened = await call("assignments.begin", { link: location.hash, name: name.value, id: studentId.value });
  showHeading(opened.assignment);
  const { key, isOther } = await whoseWork(opened.assignment.id, opened.text, false);
  const isDamaged = isStored(key) && !(await storedHandIn(key));
  if (isDamaged) return showSignIn(true); // They may have their file, whose first tries should come before any new ones.
  await (isOther ? carryOn(key) : startWork(key, opened.text, "sign-in"));
  typed.write(undefined);
}

/** @param {File} chosen */
async function load(chosen) {
  const bytes = new Uint8Array(await chosen.slice(0, LARGEST_FILE + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const opened = await call("assignments.open_file", { file: base64 }).catch((error) => {
    throw error instanceof EngineFailure ? error : new Error(`${chosen.name}: ${error.message}`);
  });
  showHeading(opened.assignment);
  if (workspace) showSignIn(true); // The file may be anybody's.
  const { key } = await whoseWork(opened.assignment.id, opened.text, true);
  await startWork(key, opened.text, "file");
}

/**
 * Whether the student with this key has left the computer, or another has come. A key ends in a hash of its student.
 * @param {string} key
 */
function hasLeft(key) {
  const now = sitting();
  return Boolean(now) && now?.key.split("-")[1] !== key.split("-")[1];
}

function leave() {
  keepInTab({ key: undefined });
  byId("notices").replaceChildren();
  showSignIn(true);
}

async function openLink() {
  const key = history.state?.key ?? new URLSearchParams(location.search).get("for");
  const hasLink = location.hash.length > 1;
  heading = undefined;
  if (!key) showSignIn(hasLink);
  try {
    if (hasLink) showHeading(await call("assignments.describe", { link: location.hash }));
    const text = key && (await storedHandIn(key));
    if (text && !hasLink) showHeading((await call("assignments.open_text", { text })).assignment);
    if (text && !hasLeft(key)) return await startWork(key, text, "storage");
    if (text) showLink({});
    showSignIn(hasLink || Boolean(text));
  } catch (error) {
    if (!(error instanceof EngineFailure)) showSignIn(Boolean(heading));
    throw error;
  }
}

name.oninput = studentId.oninput = () => {
  byId("doubt").hidden = true;
  typed.write({ name: name.value, id: studentId.value });
};
byId("sign-in").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  attempt(signIn);
};
byId("load").onclick = byId("load-more").onclick = () => file.click();
file.onchange = () => {
  const chosen = file.files?.[0];
  if (chosen) attempt(() => load(chosen));
  file.value = "";
};
byId("leave").onclick = () => {
  leave();
  announce(NOBODY);
  name.focus();
};
onSitting(() => workspace && hasLeft(workspace.key) && leave());
addEventListener("hashchange", () => attempt(openLink));
attempt(openLink);
