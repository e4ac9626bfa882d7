// State that belongs to one tab. It is in the tab's current history entry, where it survives a reload even if storage
// is blocked.

/**
 * One value that outlasts a reload, but that a later visit does not find.
 * @param {string} name
 */
export const keptInTab = (name) => ({
  read: () => history.state?.[name],
  write: (/** @type {unknown} */ value) => keepInTab({ [name]: value }),
});

/** By name, the work that storage would not take. It goes along to each history entry that this page moves to. */
export const unsaved = { ...history.state?.unsaved };

addEventListener("popstate", () => Object.keys(unsaved).length && keepInTab({ unsaved }));

/**
 * Add an entry to the tab's history, for Back to leave.
 * @param {Record<string, string>} [query]
 */
export function addTabEntry(query) {
  history.pushState({ unsaved }, "", query && `?${new URLSearchParams(query)}`);
}

/**
 * Store something in the tab, beside what is there already.
 * @param {Record<string, unknown>} state
 * @param {Record<string, string>} [query] With this, the address changes too.
 * @param {string} [fragment] With its `#`.
 */
export function keepInTab(state, query, fragment = "") {
  const address = query && `${location.pathname}?${new URLSearchParams(query)}${fragment}`;
  try {
    history.replaceState({ ...history.state, ...state }, "", address);
  } catch {
    // Safari limits how often this may be done. The next change is kept again.
  }
}
