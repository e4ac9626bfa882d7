// The guard against stale results: when clicks start slow steps, only the latest one may change the page.
//
//     const begin = latestOnly();
//     async function open(name) {
//       const isCurrent = begin();
//       const found = await fetch(name);
//       if (isCurrent()) show(found);
//     }

/** @returns {() => () => boolean} Begins a step, and returns a test of whether no other has begun since. */
export function latestOnly() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}
