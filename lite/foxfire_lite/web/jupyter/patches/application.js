// With `exposeAppInBrowser`, Jupyter sets `window.jupyterapp`, but no event says when. So this catches the assignment.
// Jupyter's own objects are typed `any`: their types would cost a download of JupyterLab.

/** @returns {Promise<any>} The application, just before it starts. */
export function jupyterApp() {
  return new Promise((resolve) => {
    if (Reflect.has(window, "jupyterapp")) return resolve(Reflect.get(window, "jupyterapp"));
    Object.defineProperty(window, "jupyterapp", {
      configurable: true,
      set(value) {
        Object.defineProperty(window, "jupyterapp", { value });
        resolve(value);
      },
    });
  });
}

/**
 * @param {any} app
 * @returns {Promise<any>} The notebook's panel, once it has its cells.
 */
export async function openedNotebook(app) {
  if (!app.shell.currentWidget) await new Promise((resolve) => app.shell.currentChanged.connect(resolve));
  const panel = app.shell.currentWidget;
  await panel.context.ready;
  await panel.revealed;
  return panel;
}

/**
 * Wait until the kernel has answered an empty request, which shows that it can run cells.
 * @param {any} panel
 */
export async function kernelReady(panel) {
  const { sessionContext } = panel;
  await sessionContext.ready;
  // A restart drops whatever is asked before it is over.
  const isUp = () => !sessionContext.isRestarting && sessionContext.session?.kernel?.connectionStatus === "connected";
  do await new Promise((resolve) => setTimeout(resolve, 20));
  while (!isUp());
  const request = sessionContext.session.kernel.requestExecute({ code: "", silent: true, store_history: false });
  await request.done.catch(() => {});
}
