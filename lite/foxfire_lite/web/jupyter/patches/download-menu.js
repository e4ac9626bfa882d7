// JupyterLite's Download gives the stored file, which for a lesson is the site's own, with no outputs. This gives the
// notebook as it is on the screen, and adds "Download as a web page" under it.

import { bar } from "../bar.js";
import { arrival } from "../../lib/fetching.js";
import { saveFile } from "../../../pages/shared/save-file.js";

const DOWNLOAD = "docmanager:download";
const WEB_PAGE = "foxfire:download-web-page";

/**
 * @param {any} app
 * @param {any} panel
 */
export function offerDownloads({ commands, shell, serviceManager }, panel) {
  const fileName = () => panel.context.path.split("/").pop();

  const execute = commands.execute.bind(commands);
  commands.execute = async (/** @type {string} */ id, /** @type {unknown} */ options) => {
    if (id !== DOWNLOAD) return execute(id, options);
    saveFile(fileName(), JSON.stringify(panel.context.model.toJSON(), null, 1), "application/x-ipynb+json");
  };

  async function downloadWebPage() {
    const { webPageOf } = await arrival(import("../web-page.js"));
    const name = fileName().replace(/\.ipynb$/, "");
    saveFile(`${name}.html`, await webPageOf(panel, name, serviceManager.contents), "text/html");
  }
  commands.addCommand(WEB_PAGE, {
    label: "Download as a web page",
    execute: () => downloadWebPage().catch((error) => bar.warn(`The web page could not be made. ${error.message}`)),
  });

  // Jupyter fills its menus when it likes, so the item is added as the menu opens.
  const menuBar = [...shell.widgets("menu")].find((widget) => widget.fileMenu);
  for (const type of ["pointerdown", "focusin"])
    menuBar.node.addEventListener(type, () => addItem(menuBar.fileMenu), true);
}

/** @param {any} menu */
function addItem(menu) {
  const ids = menu.items.map((/** @type {{ command: string }} */ item) => item.command);
  if (!ids.includes(WEB_PAGE)) menu.insertItem(ids.indexOf(DOWNLOAD) + 1, { command: WEB_PAGE });
}
