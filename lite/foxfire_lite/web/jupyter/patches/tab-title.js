// Names the tab after the lesson, and puts that name back whenever Jupyter changes it.

let title = "";
const restore = () => document.title !== title && (document.title = title);
const observer = new MutationObserver(restore);

/** @param {string} name */
export function nameTab(name) {
  title = `${name} · Foxfire`.replace(/\s+/g, " ").trim();
  restore();
  observer.observe(document.head, { childList: true, subtree: true });
}
