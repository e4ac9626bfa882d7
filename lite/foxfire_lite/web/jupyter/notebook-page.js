// The notebook page: starts Python early, shows the lesson's text meanwhile, and runs the lesson once it can.

import { followAssignment } from "./assigned.js";
import { runOwnCells, runWaitingCells, waitingCells } from "./autorun.js";
import { bar, isStarting } from "./bar.js";
import { encodePath, keepInView } from "./navigation.js";
import { jupyterApp, kernelReady, openedNotebook } from "./patches/application.js";
import { offerDownloads } from "./patches/download-menu.js";
import { startKernelEarly } from "./patches/early-kernel.js";
import { followLessonLinks } from "./patches/lesson-links.js";
import { writeLinkedGame } from "./patches/linked-game.js";
import { keepOnlyEdits } from "./patches/saving.js";
import { onMissingScript } from "./patches/script-errors.js";
import { saveStills } from "./patches/stills.js";
import { nameTab } from "./patches/tab-title.js";
import { rememberGame, showRestartNotice } from "./restart.js";
import { offerUpdate } from "./updates.js";
import { byId } from "../lib/dom.js";
import { arrival, downloadJson } from "../lib/fetching.js";
import { folderUrl, pageData, siteUrl } from "../lib/site.js";
import { DownloadError } from "../python/downloads.js";

/** @type {{lessons: string[]}} */
const { lessons } = pageData("ff-config");
const path = new URLSearchParams(location.search).get("path") ?? "";
const anchor = location.hash.slice(1);
const isLesson = lessons.includes(path);

async function showPreview() {
  const preview = byId("ff-preview");
  const response = await arrival(fetch(`${folderUrl("previews")}${encodePath(path)}.html`));
  if (!response.ok) return;
  preview.innerHTML = await response.text();
  nameTab(preview.querySelector("h1")?.textContent ?? path);
  if (anchor) document.getElementById(`ff-${anchor}`)?.scrollIntoView();
}

/** The lesson as the site has it. */
function ownNotebook() {
  const address = siteUrl(`jupyter/files/${encodePath(path)}`);
  return downloadJson(address).catch(() => Promise.reject(new DownloadError(address)));
}

/** @param {any} panel */
function offerWaitingCells(panel) {
  const update = () => bar.ready(waitingCells(panel).length);
  panel.content.model.contentChanged.connect(update);
  byId("ff-run").onclick = () => runWaitingCells(panel);
  update();
}

/** @param {import("./patches/early-kernel.js").Report} report */
function onReport({ downloaded = 0, hasStarted, missing, failure, missingPackage, crash, game, isRestart }) {
  if (missing) bar.notDownloaded(missing);
  else if (failure) bar.failed(failure);
  else if (missingPackage) bar.explain(`${missingPackage}. Check your connection, and run the cell again.`);
  else if (crash) bar.crashed(crash);
  else if (hasStarted) bar.stall.stop();
  else if (game) rememberGame(game);
  else if (isRestart) {
    bar.restarting();
    showRestartNotice();
  } else {
    bar.stall.restart();
    bar.working(downloaded === 1 ? "Starting Python…" : "Fetching Python…", 0.1 + 0.5 * downloaded);
  }
}

async function main() {
  onMissingScript((name) => isStarting() && bar.notDownloaded(`${name} could not be downloaded`));
  bar.stall.restart();
  startKernelEarly({ runtime: folderUrl("runtime"), packages: folderUrl("packages") }, onReport);
  // The notebook itself follows, so a missing preview is no reason to stop.
  if (isLesson) showPreview().catch(console.warn);
  else nameTab(path);

  const [app, own] = await Promise.all([jupyterApp(), isLesson ? ownNotebook() : null]);
  followLessonLinks(app.commands);
  await app.started;
  const exists = path && (await app.serviceManager.contents.get(path, { content: false }).catch(() => null));
  if (!exists) return bar.missing(path);

  const panel = await openedNotebook(app);
  saveStills(panel);
  offerDownloads(app, panel);
  if (own) await writeLinkedGame(panel, own.cells);
  const ownCells = await followAssignment(panel, own?.cells, lessons);
  panel.content.outerNode.scrollTop = byId("ff-preview").scrollTop;
  byId("ff-preview").hidden = true;
  keepInView(panel, anchor);
  if (own) {
    const { contents } = app.serviceManager;
    offerUpdate(contents, panel, own, keepOnlyEdits(contents, panel, own.cells));
  }

  await kernelReady(panel);
  await runOwnCells(panel, ownCells, (fraction) => bar.working("Setting the table…", 0.8 + 0.2 * fraction));
  offerWaitingCells(panel);
}

main().catch((error) => (error instanceof DownloadError ? bar.notDownloaded : bar.failed)(error.message));
