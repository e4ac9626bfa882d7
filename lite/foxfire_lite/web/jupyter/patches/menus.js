// Hides the commands that cannot work on this site, wherever Jupyter would show them, and mends those that can.

import { asNotebookPath, fileListUrl, folderOf, isNotebookPath } from "../navigation.js";
import { pageData } from "../../lib/site.js";

/** The site has no JupyterLab, consoles, side-by-side tabs or other languages, and a link cannot carry a stored file. */
const ABSENT = /console|open-lab|create-output-view|application:close|install-languages|apputils:licenses|share-main/;
/** This would delete the files of everybody who uses the browser. */
const WIPE = "application:clear-browser-data";
/** These need a tab beside the document, or put a file in whatever folder the file list last showed. */
const FOR_FILE_LIST = /^(filebrowser:open-url|settingeditor:)/;
/** The file list is no document, so these are never enabled there. */
const FOR_DOCUMENTS = /^(docmanager|notebook|viewmenu|filemenu|fileeditor):/;

/** @param {any} app */
export function mendMenus({ commands, shell }) {
  const { page } = pageData("ff-jupyter");
  const isVisible = commands.isVisible.bind(commands);
  commands.isVisible = (/** @type {string} */ id, /** @type {unknown} */ args) => {
    if (ABSENT.test(id) || id === WIPE || (page === "notebooks" && id === "application:toggle-top")) return false;
    if (page === "tree" ? FOR_DOCUMENTS.test(id) && !commands.isEnabled(id, args) : FOR_FILE_LIST.test(id))
      return false;
    return isVisible(id, args);
  };

  const folder = () => folderOf(shell.currentWidget?.context?.path ?? "");
  const ownFolder = () => fileListUrl(folder());
  const execute = commands.execute.bind(commands);
  commands.execute = async (/** @type {string} */ id, /** @type {object} */ args) => {
    if (id.startsWith("console:")) return; // "Auto Close Brackets" tells the consoles too.
    if (page === "tree") return execute(id, args);
    if (id.includes(":create-new")) return execute(id, { ...args, cwd: folder() });
    if (id === "notebook:close-and-halt") return orGoTo(ownFolder(), () => execute(id, args));
    if (id === "docmanager:save-as") return saveAs(shell.currentWidget.context);
    if (id === "application:open-tree" || id === "notebook:open-tree-tab") return void window.open(ownFolder());
    return execute(id, args);
  };
}

/**
 * Jupyter would close the document, leaving a blank tab. This carries on under the new name, with the same Python.
 * @param {any} context
 */
async function saveAs(context) {
  const finish = context._finishSaveAs;
  context._finishSaveAs = async (/** @type {string} */ path) => {
    await finish.call(context, path);
    const newValue = await context._manager.contents.get(path, { content: false });
    context._onFileChanged(null, { type: "rename", oldValue: { path: context.path }, newValue });
    await context.save();
  };
  // The dialog offers no hook, so what was typed is completed just before the dialog reads it.
  const asking = new AbortController();
  /** @param {Event} event */
  function complete(event) {
    const input = /** @type {HTMLInputElement | null} */ (document.querySelector(".jp-Dialog input"));
    const isClicked = event.type === "click" && /** @type {Element} */ (event.target).closest(".jp-mod-accept");
    if (!input || !(isClicked || (event instanceof KeyboardEvent && event.key === "Enter"))) return;
    input.value = pathToSave(input.value.trim(), context.path);
    asking.abort();
  }
  for (const type of ["click", "keydown"]) addEventListener(type, complete, { capture: true, signal: asking.signal });
  await context.saveAs().finally(() => {
    asking.abort();
    delete context._finishSaveAs;
  });
}

/**
 * A bare name stays in the document's folder, and a notebook keeps its ending.
 * @param {string} typed
 * @param {string} oldPath
 */
function pathToSave(typed, oldPath) {
  if (!typed || typed.endsWith("/")) return typed;
  const path = (typed.includes("/") ? typed : `${folderOf(oldPath)}/${typed}`).replace(/^\/+/, "");
  return isNotebookPath(oldPath) ? asNotebookPath(path) : path;
}

/**
 * "Close and Shut Down" closes the tab, which a browser allows only for one that has been nowhere else.
 * @param {string} address
 * @param {() => Promise<void>} command
 */
async function orGoTo(address, command) {
  const { close } = window;
  window.close = () => {
    close.call(window);
    setTimeout(() => location.assign(address), 300);
  };
  await command().finally(() => (window.close = close));
}
