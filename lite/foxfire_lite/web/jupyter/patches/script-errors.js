// Jupyter adds its scripts to the page as it goes, and says nothing when one does not arrive.

/** @param {(name: string) => void} report Told the name of the script's file. */
export function onMissingScript(report) {
  /** @param {string} url */
  const reportFile = (url) => report(new URL(url).pathname.split("/").pop() ?? "");
  /** @param {ErrorEvent} event */
  function check({ target, error, filename }) {
    if (target instanceof HTMLScriptElement) reportFile(target.src);
    else if (error instanceof SyntaxError && filename) reportFile(filename); // Half of it, or a filter's page.
  }
  addEventListener("error", check, { capture: true }); // A script's error does not bubble.
}
