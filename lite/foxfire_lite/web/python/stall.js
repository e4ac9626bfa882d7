// Tells a start that has stalled from one that is only slow.

const SILENCE_MS = 20_000;

/** What a page says meanwhile. */
export const STALLED = "Python's download seems to have stalled. Check your connection, or keep waiting.";

/** @param {(isStalled: boolean) => void} report Told when there has been no progress for a while, and when that ends. */
export function stallTimer(report) {
  let timer = 0;
  let isStalled = false;

  function stop() {
    clearTimeout(timer);
    if (isStalled) report((isStalled = false));
  }

  function restart() {
    stop();
    timer = setTimeout(() => report((isStalled = true)), SILENCE_MS);
  }

  return { restart, stop };
}
