// Jupyter adds its scripts to the page as it goes, and says nothing when one does not arrive.

/** @param {(name: string) => void} report Told the name of the script's file. */
export function onMissingScript(report) {
  /** @param {Event} event */
  function check({ target }) {
    if (target instanceof HTMLScriptElement) report(new URL(target.src).pathname.split("/").pop() ?? "");
  }
  addEventListener("error", check, { capture: true }); // A script's error does not bubble.
}
