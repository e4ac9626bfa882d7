// A notebook's address, and the question that its fragment names.

import { sitePathOf } from "../lib/own-folder.js";
import { siteUrl } from "../lib/site.js";

/** @param {string} path */
export const encodePath = (path) => path.split("/").map(encodeURIComponent).join("/");

/** @param {string} path */
export const folderOf = (path) => path.split("/").slice(0, -1).join("/");

/** @param {string} path Of a file that comes from the site. */
export const siteFileUrl = (path) => siteUrl(`jupyter/files/${encodePath(sitePathOf(path))}`);

/** @param {string} path */
export const isNotebookPath = (path) => /\.ipynb$/i.test(path);

/** @param {string} path Gives it with the ending without which Jupyter would open a notebook as text. */
export const asNotebookPath = (path) => path.trimEnd().replace(/(\.ipynb)?$/i, ".ipynb");

/** @param {string} folder */
export const fileListUrl = (folder) => siteUrl(`jupyter/tree/index.html?folder=${encodePath(folder)}`);

/**
 * Scrolls to the question that the address names, and stays there while cells grow, until the reader takes over.
 * @param {any} panel
 * @param {string} anchor The id of the question's first cell.
 */
export function keepInView(panel, anchor) {
  /** @param {string} id */
  const show = (id) => [...panel.content.widgets].find((cell) => cell.model.id === id)?.node.scrollIntoView();
  const observer = new ResizeObserver(() => show(anchor));
  if (anchor) for (const cell of panel.content.widgets) observer.observe(cell.node);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => observer.disconnect(), { capture: true, once: true, passive: true });
  }
  // Python was given the fragment when it started, so a link to another game needs a new start.
  addEventListener("hashchange", () =>
    location.hash.startsWith("#game.") ? location.reload() : show(location.hash.slice(1)),
  );
}
