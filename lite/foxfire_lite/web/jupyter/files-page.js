// The file list, and the text editor.

import { mendedApp, started } from "./every-page.js";
import { onFileChange } from "./file-news.js";
import { openedNotebook } from "./patches/application.js";
import { followDocument, setInAddress } from "./patches/documents.js";
import { pageData } from "../lib/site.js";

/** @param {any} app */
async function followFolder({ commands, shell, restored, serviceManager }) {
  const folder = new URLSearchParams(location.search).get("folder");
  await restored;
  const { model } = [...shell.currentWidget.widgets].find((widget) => widget.model?.cd);
  await model.restored;
  if (folder) await commands.execute("filebrowser:go-to-path", { path: folder, dontShowBrowser: true });
  model.pathChanged.connect(() => setInAddress("folder", model.path));
  let timer = 0;
  onFileChange(serviceManager.contents, (_, isOwn) => {
    if (!isOwn) timer ||= window.setTimeout(() => ((timer = 0), model.refresh()), 200);
  });
}

async function main() {
  const app = await mendedApp();
  await started(app);
  if (pageData("ff-jupyter").page === "tree") return followFolder(app);
  onFileChange(app.serviceManager.contents, () => {});
  followDocument(app.commands, await openedNotebook(app));
}

main();
