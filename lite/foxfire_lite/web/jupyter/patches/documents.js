// After a rename, Jupyter moves to an address that only a Jupyter server has, so a reload finds nothing. And it saves
// only now and then, so a reload loses the latest edits, and Python imports an old helper.py.

import { encodePath } from "../navigation.js";
import { siteUrl } from "../../lib/site.js";

const MANAGER = "@jupyterlab/docmanager-extension:manager";
const SERVER_ADDRESS = /\/jupyter\/(notebooks|edit|tree)\/(?!index\.html)[^?#]/;
const SAVE_DELAY_MS = 700;

export function refuseServerAddresses() {
  const pushState = history.pushState.bind(history);
  history.pushState = (state, title, url) => void (SERVER_ADDRESS.test(String(url)) || pushState(state, title, url));
}

/**
 * Jupyter opens a file in this tab, where it may start a second Python or close the open notebook, before it moves it to
 * a new tab. This goes straight there.
 * @param {any} app
 */
export function openInNewTabs(app) {
  const manager = app.pluginRegistry._plugins.get(MANAGER).service;
  for (const method of ["open", "openOrReveal"]) {
    const plain = manager[method].bind(manager);
    /** @type {(path: string, factory?: string, kernel?: unknown, options?: {ref?: string}) => unknown} */
    manager[method] = (path, factory = "default", kernel, options) => {
      if (options?.ref === "_noref") return plain(path, factory, kernel, options); // The page's own document.
      const usual = app.docRegistry.defaultWidgetFactory(path).name;
      const chosen = factory === "default" ? usual : factory;
      const query = `path=${encodePath(path)}${chosen === usual ? "" : `&factory=${encodeURIComponent(chosen)}`}`;
      if (query !== location.search.slice(1))
        window.open(siteUrl(`jupyter/${chosen === "Notebook" ? "notebooks" : "edit"}/index.html?${query}`));
      return {}; // The commands that make a new file mark what they are given as untitled.
    };
  }
}

/**
 * Put something in the address, and leave the rest of it alone.
 * @param {string} name
 * @param {string} value
 */
export function setInAddress(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  url.search = url.search.replaceAll("%2F", "/").replaceAll("+", "%20");
  history.replaceState(history.state, "", url);
}

/**
 * A save that begins while another is under way takes that one for a change by someone else, and asks whether to
 * overwrite the file. So each waits for the one before it.
 * @param {any} context The open document's.
 */
function saveInTurn(context) {
  const save = context.save.bind(context);
  let latest = Promise.resolve();
  context.save = () => (latest = latest.catch(() => {}).then(() => save()));
}

/**
 * @param {any} commands Jupyter's command registry.
 * @param {any} panel The open document's.
 * @param {() => boolean} [isPristine] Whether it is a lesson with no edits, which is never stored.
 */
export function followDocument(commands, { context, node }, isPristine = () => false) {
  context.pathChanged.connect(() => setInAddress("path", context.path));
  saveInTurn(context);
  let timer = 0;
  let [isSaving, isTouched, hasNewOutput] = [false, false, false];

  function save() {
    const isWanted = (context.model.dirty || hasNewOutput) && commands.isToggled("docmanager:toggle-autosave");
    // Cells that run by themselves are no reason to save: another tab may be editing the same file.
    if (isWanted && isTouched && !isSaving && !isPristine()) context.save().catch(() => {}); // Jupyter shows a failure.
  }
  function saveSoon() {
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_DELAY_MS);
  }
  function noteOutput() {
    hasNewOutput = isTouched;
    saveSoon();
  }

  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
    isSaving = state === "started";
    if (isSaving) hasNewOutput = false;
    if (state === "completed") saveSoon();
  });
  context.model.contentChanged.connect(saveSoon);
  context.sessionContext.statusChanged.connect(noteOutput);
  node.addEventListener("foxfire-still", noteOutput);
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, () => (isTouched = true), true);
  addEventListener("blur", save);
}
