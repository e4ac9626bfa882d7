// The notebook page: starts Python early, shows the lesson's text meanwhile, and runs the lesson once it can.

import { runOwnCells, runWaitingCells, waitingCells } from "./autorun.js";
import { bar, isStarting } from "./bar.js";
import { encodePath, keepInView } from "./navigation.js";
import { jupyterApp, kernelReady, openedNotebook } from "./patches/application.js";
import { startKernelEarly } from "./patches/early-kernel.js";
import { followLessonLinks } from "./patches/lesson-links.js";
import { keepOnlyEdits } from "./patches/saving.js";
import { onMissingScript } from "./patches/script-errors.js";
import { nameTab } from "./patches/tab-title.js";
import { rememberGame, showRestartNotice } from "./restart.js";
import { offerUpdate } from "./updates.js";
import { byId } from "../lib/dom.js";
import { pageData, siteUrl } from "../lib/site.js";
import { sendWrittenCode } from "../lib/written-code.js";

/** @type {{paths: Record<string, string>, lessons: string[]}} */
const { paths, lessons } = pageData("ff-config");
const path = new URLSearchParams(location.search).get("path") ?? "";
const anchor = location.hash.slice(1);
const isLesson = lessons.includes(path);

/** @param {string} address From the top of the site. */
async function download(address) {
  const response = await fetch(siteUrl(address)).catch(() => null);
  if (!response?.ok) throw new Error(`${address.split("/").pop()} could not be downloaded`);
  return response;
}

async function showPreview() {
  const preview = byId("ff-preview");
  preview.innerHTML = await (await download(`${paths.previews}${encodePath(path)}.html`)).text();
  nameTab(preview.querySelector("h1")?.textContent ?? path);
  if (anchor) document.getElementById(`ff-${anchor}`)?.scrollIntoView();
}

/** @param {any} panel */
function offerWaitingCells(panel) {
  const update = () => bar.ready(waitingCells(panel).length);
  panel.content.model.contentChanged.connect(update);
  byId("ff-run").onclick = () => runWaitingCells(panel);
  update();
}

async function main() {
  onMissingScript((name) => isStarting() && bar.failed(`${name} could not be downloaded`));
  startKernelEarly({ runtime: siteUrl(paths.runtime), packages: siteUrl(paths.packages) }, (report) => {
    const { downloaded, failure, game, isRestart } = report;
    if (failure) bar.failed(failure);
    else if (game) rememberGame(game);
    else if (isRestart) showRestartNotice();
    else bar.working(downloaded === 1 ? "Starting Python…" : "Fetching Python…", 0.1 + 0.5 * (downloaded ?? 0));
  });
  // The notebook itself follows, so a missing preview is no reason to stop.
  if (isLesson) showPreview().catch(console.warn);
  else nameTab(path);

  const [app, own] = await Promise.all([
    jupyterApp(),
    isLesson ? download(`jupyter/files/${encodePath(path)}`).then((response) => response.json()) : null,
  ]);
  sendWrittenCode(path, own?.cells ?? []);
  followLessonLinks(app.commands);
  await app.started;
  const exists = path && (await app.serviceManager.contents.get(path, { content: false }).catch(() => null));
  if (!exists) return bar.missing(path);

  const panel = await openedNotebook(app);
  panel.content.outerNode.scrollTop = byId("ff-preview").scrollTop;
  byId("ff-preview").hidden = true;
  keepInView(panel, anchor);
  if (own) {
    const { contents } = app.serviceManager;
    offerUpdate(contents, panel, own, keepOnlyEdits(contents, panel, own.cells));
  }

  await kernelReady(panel);
  await runOwnCells(panel, own?.cells ?? [], (fraction) => bar.working("Setting the table…", 0.8 + 0.2 * fraction));
  offerWaitingCells(panel);
}

main().catch((error) => bar.failed(error.message));
