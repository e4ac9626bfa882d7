// Names the tab after the lesson, and puts that name back whenever Jupyter changes it.

/** @param {string} name */
export function nameTab(name) {
  const title = `${name} · Foxfire`.replace(/\s+/g, " ").trim();
  const restore = () => document.title !== title && (document.title = title);
  restore();
  new MutationObserver(restore).observe(document.head, { childList: true, subtree: true });
}
