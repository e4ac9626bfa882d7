// If the browser refuses Python's WebAssembly, as when it has too little memory, Pyodide only logs that, and its
// promise never settles. Nor does a notebook's running cell end, if Python crashes.

/**
 * Start Pyodide, and reject if its WebAssembly cannot be run.
 * @template T
 * @param {() => Promise<T>} start
 * @returns {Promise<T>}
 */
export async function watchingWasm(start) {
  if (!globalThis.WebAssembly) throw new Error("WebAssembly is turned off in this browser");
  const { instantiateStreaming } = WebAssembly;
  const watching = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      /** @param {Error} error */
      const refused = (error) => reject(new Error(`this browser could not run it (${error.message})`));
      WebAssembly.instantiateStreaming = (...inputs) =>
        instantiateStreaming(...inputs).catch((error) => new Promise(() => refused(error)));
      // Pyodide first compiles a small module of its own, and nothing awaits that one's failure.
      addEventListener("unhandledrejection", ({ reason }) => refused(reason), { signal: watching.signal });
      start().then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    watching.abort();
  }
}

/**
 * @param {any} python
 * @param {(error: Error) => void} listener Called if Python stops for good.
 */
export function onCrash(python, listener) {
  // JupyterLite sets its own later, which writes only to a log that the site does not show.
  Object.defineProperty(python._api, "on_fatal", { get: () => listener, set() {} });
}
