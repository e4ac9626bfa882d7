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
