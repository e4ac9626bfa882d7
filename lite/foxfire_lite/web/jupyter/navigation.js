// Getting from lesson to lesson, and to a question within one.

/**
 * Jupyter would open a linked notebook at its top, in a new tab with one more Python. Follow the link instead.
 * @param {any} commands Jupyter's command registry.
 */
export function followLessonLinks(commands) {
  const execute = commands.execute.bind(commands);
  commands.execute = (/** @type {string} */ command, /** @type {any} */ args) => {
    if (command !== "application:handle-local-link" || !args.path?.endsWith(".ipynb")) return execute(command, args);
    location.assign(`index.html?path=${encodePath(args.path)}${(args.id ?? "").replace("cell-id=", "")}`);
    return Promise.resolve();
  };
}

/** @param {string} path */
export const encodePath = (path) => path.split("/").map(encodeURIComponent).join("/");

/**
 * Names the tab, and keeps Jupyter from renaming it.
 * @param {string} name
 */
export function nameTab(name) {
  const title = `${name} · Foxfire`.replace(/\s+/g, " ").trim();
  const restore = () => document.title !== title && (document.title = title);
  restore();
  new MutationObserver(restore).observe(document.head, { childList: true, subtree: true });
}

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
