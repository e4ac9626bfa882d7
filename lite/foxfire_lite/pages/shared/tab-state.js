// State that belongs to one tab.

/**
 * Store something in the tab's current history entry, where it survives a reload even if storage is blocked.
 * @param {unknown} state
 * @param {Record<string, string>} query
 * @param {string} [fragment] With its `#`.
 */
export function keepInTab(state, query, fragment = "") {
  try {
    history.replaceState(state, "", `${location.pathname}?${new URLSearchParams(query)}${fragment}`);
  } catch {
    // Safari limits how often this may be done. The next change is kept again.
  }
}
