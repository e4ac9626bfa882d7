// What the notebook, the file list and the text editor all need.

import { jupyterApp } from "./patches/application.js";
import {
  answerForOwnFolders,
  askBeforeReplacing,
  downloadGivenFiles,
  keepNotebookEndings,
} from "./patches/contents.js";
import { openInNewTabs, refuseServerAddresses } from "./patches/documents.js";
import { mendMenus } from "./patches/menus.js";

/** @returns {Promise<any>} Jupyter's application, just before it starts. */
export async function mendedApp() {
  answerForOwnFolders();
  refuseServerAddresses();
  const app = await jupyterApp();
  mendMenus(app);
  downloadGivenFiles(app.serviceManager.contents);
  return app;
}

/** @param {any} app */
export async function started(app) {
  await app.started;
  openInNewTabs(app);
  askBeforeReplacing(app.serviceManager.contents);
  keepNotebookEndings(app.serviceManager.contents);
}
