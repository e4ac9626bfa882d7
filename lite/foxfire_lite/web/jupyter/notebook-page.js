// The notebook page: starts Python early, shows the lesson's text meanwhile, and runs the lesson once it can.

import { followAssignment } from "./assigned.js";
import { runOwnCells, runWaitingCells, waitingCells } from "./autorun.js";
import { bar, isStarting } from "./bar.js";
import { mendedApp, started } from "./every-page.js";
import { Files } from "./files.js";
import { encodePath, fileListUrl, folderOf, isNotebookPath, keepInView } from "./navigation.js";
import { openedNotebook } from "./patches/application.js";
import { followDocument } from "./patches/documents.js";
import { offerDownloads } from "./patches/download-menu.js";
import { startKernelEarly } from "./patches/early-kernel.js";
import { allowForeignFrames } from "./patches/foreign-frames.js";
import { followLessonLinks } from "./patches/lesson-links.js";
import { writeLinkedGame } from "./patches/linked-game.js";
import { keepOnlyEdits } from "./patches/saving.js";
import { onMissingScript } from "./patches/script-errors.js";
import { saveStills } from "./patches/stills.js";
import { nameTab } from "./patches/tab-title.js";
import { dropRestartNotice, rememberGame, showRestartNotice } from "./restart.js";
import { offerSharing } from "./sharing.js";
import { connectStop, hasStopped, whyUnshared } from "./stop.js";
import { offerUpdate } from "./updates.js";
import { offerUploads } from "./uploads.js";
import { byId } from "../lib/dom.js";
import { arrival, downloadJson } from "../lib/fetching.js";
import { sitePathOf } from "../lib/own-folder.js";
import { folderUrl, pageData, siteUrl } from "../lib/site.js";
import { DownloadError } from "../python/downloads.js";

const NO_STORAGE =
  "this browser does not let the site store anything. Allow its cookies and site data, or open it in a tab of its own";

/** The lessons' versions are by path. @type {{lessons: Record<string, string>, worker: string}} */
const { lessons, worker: workerScript } = pageData("ff-config");
const path = new URLSearchParams(location.search).get("path") ?? "";
const anchor = location.hash.slice(1);
const isLesson = Object.hasOwn(lessons, path);
/** @type {Files} */
let files;
let afterRestart = () => {};

async function showPreview() {
  const preview = byId("ff-preview");
  const response = await arrival(fetch(`${folderUrl("previews")}${encodePath(sitePathOf(path))}.html`));
  if (!response.ok) return;
  preview.innerHTML = await response.text();
  nameTab(preview.querySelector("h1")?.textContent ?? path);
  if (anchor) document.getElementById(`ff-${anchor}`)?.scrollIntoView();
}

/** @param {string} path Gives the lesson as the site has it. */
function ownNotebook(path) {
  const address = siteUrl(`jupyter/files/${encodePath(path)}`);
  return downloadJson(address).catch(() => Promise.reject(new DownloadError(address)));
}

/** @param {any} panel Gives the lesson that this notebook is a copy of, if the site still has that version. */
function originalOf(panel) {
  const version = panel.context.model.getMetadata("foxfire")?.version;
  const original = Object.keys(lessons).find((path) => lessons[path] === version);
  return original ? ownNotebook(original).catch(() => null) : null;
}

/**
 * @param {any} contents Jupyter's contents manager.
 * @param {import("./file-models.js").Model} file The one that the address names.
 * @returns {Promise<string>} Empty if it is a notebook.
 */
async function whyNoNotebook(contents, { type }) {
  if (type === "directory") return "it is a folder. Press Files to see what is in it";
  if (!isNotebookPath(path)) return "its name does not end in .ipynb. Press Files to open it, or to rename it";
  const file = await contents.get(path, { content: true, format: "json" }).catch(() => null);
  return Array.isArray(file?.content?.cells)
    ? ""
    : "no cells can be read from it. It may be damaged, or be another kind of file";
}

/**
 * Runs the lesson's own cells, now and after each restart, and offers to run the others.
 * @param {any} panel
 * @param {import("./autorun.js").CellJson[]} ownCells
 */
async function setTable(panel, ownCells) {
  const update = () => bar.ready(waitingCells(panel).length);
  panel.content.model.contentChanged.connect(() => isStarting() || update());
  byId("ff-run").onclick = () => runWaitingCells(panel);
  const run = async () => {
    const progress = (/** @type {number} */ fraction) => bar.working("Setting the table…", 0.8 + 0.2 * fraction);
    if (!(await runOwnCells(panel, ownCells, progress))) return;
    update();
    dropRestartNotice();
  };
  afterRestart = run;
  await run();
}

/** @param {import("./patches/early-kernel.js").Report} report */
function onReport(report) {
  const { downloaded = 0, hasStarted, missing, failure, missingPackage, crash, game, isRestart } = report;
  if (missing) bar.notDownloaded(missing);
  else if (failure) bar.failed(failure);
  else if (missingPackage) bar.explain(`${missingPackage}. Check your connection, and run the cell again.`);
  else if (crash) bar.crashed(crash);
  else if (hasStarted) bar.stall.stop();
  else if (game) rememberGame(game);
  else if (report.files) files.answer(report.files).then(report.answer);
  else if (report.isIdle) hasStopped();
  else if (isRestart) {
    bar.restarting();
    hasStopped();
    files.reset();
    afterRestart();
    showRestartNotice();
  } else {
    bar.stall.restart();
    bar.working(downloaded === 1 ? "Starting Python…" : "Fetching Python…", 0.1 + 0.5 * downloaded);
  }
}

async function main() {
  onMissingScript((name) => isStarting() && bar.notDownloaded(`${name} could not be downloaded`));
  bar.stall.restart();
  // The notebook itself follows, so a missing preview is no reason to stop.
  if (Object.hasOwn(lessons, sitePathOf(path))) showPreview().catch(console.warn);
  else nameTab(path);
  await Reflect.get(window, "foxfireIsolation"); // See isolation.html.
  const folders = new URLSearchParams({ runtime: folderUrl("runtime"), packages: folderUrl("packages") });
  const worker = startKernelEarly(`${siteUrl(workerScript)}?${folders}`, whyUnshared(), onReport);

  const [app, own] = await Promise.all([mendedApp(), isLesson ? ownNotebook(path) : null]);
  app.serviceManager.contents.get("").catch(() => bar.failed(NO_STORAGE));
  followLessonLinks(app.commands, app.serviceManager.contents);
  allowForeignFrames();
  await started(app);
  files = new Files(app.serviceManager.contents, () => app.shell.currentWidget?.context.path ?? path);
  const exists = path && (await app.serviceManager.contents.get(path, { content: false }).catch(() => null));
  if (!exists) return isStarting() && bar.missing(path);
  const fault = !isLesson && (await whyNoNotebook(app.serviceManager.contents, exists));
  if (fault) {
    byId("ff-files").href = fileListUrl(exists.type === "directory" ? path : folderOf(path));
    return bar.notNotebook(path, fault);
  }

  const panel = await openedNotebook(app);
  saveStills(panel);
  offerDownloads(app, panel);
  if (own) await writeLinkedGame(panel, own.cells);
  const ownCells = await followAssignment(panel, own?.cells, Object.keys(lessons));
  panel.content.outerNode.scrollTop = byId("ff-preview").scrollTop;
  byId("ff-preview").hidden = true;
  keepInView(panel, anchor);
  if (own) {
    const { contents } = app.serviceManager;
    offerUpdate(contents, panel, own, keepOnlyEdits(contents, panel, own.cells));
  }

  followDocument(app.commands, panel, () => isLesson && panel.context.path === path && byId("ff-reset").hidden);
  panel.context.pathChanged.connect(() => nameTab(panel.context.path));
  offerUploads(app.serviceManager.contents, panel.context);
  offerSharing();
  connectStop(panel, worker);
  await setTable(panel, ownCells.length ? ownCells : ((await originalOf(panel))?.cells ?? []));
  // A browser looks for a new offline copy only when a plain page is opened, and homework may open none.
  const offlineCopy = await navigator.serviceWorker?.getRegistration(siteUrl("")).catch(() => undefined);
  offlineCopy?.update().catch(() => {});
}

main().catch((error) => (error instanceof DownloadError ? bar.notDownloaded : bar.failed)(error.message));
