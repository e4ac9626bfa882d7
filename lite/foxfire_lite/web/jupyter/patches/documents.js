// After a rename, Jupyter moves to an address that only a Jupyter server has, so a reload finds nothing. And it saves
// only now and then, so a reload loses the latest edits, and Python imports an old helper.py.

const SERVER_ADDRESS = /\/jupyter\/(notebooks|edit|tree)\/(?!index\.html)[^?#]/;
const SAVE_DELAY_MS = 700;

export function refuseServerAddresses() {
  const pushState = history.pushState.bind(history);
  history.pushState = (state, title, url) => void (SERVER_ADDRESS.test(String(url)) || pushState(state, title, url));
}

/**
 * Put something in the address, and leave the rest of it alone.
 * @param {string} name
 * @param {string} value
 */
export function setInAddress(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  url.search = url.search.replaceAll("%2F", "/").replaceAll("+", "%20");
  history.replaceState(history.state, "", url);
}

/**
 * @param {any} commands Jupyter's command registry.
 * @param {any} context The open document's.
 * @param {string} [lessonPath] While the document is this lesson, saving.js saves it.
 */
export function followDocument(commands, context, lessonPath) {
  context.pathChanged.connect(() => setInAddress("path", context.path));
  let timer = 0;
  let isSaving = false;
  function save() {
    const isWanted = context.model.dirty && commands.isToggled("docmanager:toggle-autosave");
    // Cells that run by themselves are no reason to save: another tab may be editing the same file.
    if (!isWanted || isSaving || context.path === lessonPath || navigator.userActivation?.hasBeenActive === false)
      return;
    context.save().catch(() => {}); // Jupyter shows the failure.
  }
  function saveSoon() {
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_DELAY_MS);
  }
  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
    isSaving = state === "started";
    if (state === "completed") saveSoon();
  });
  context.model.contentChanged.connect(saveSoon);
  context.model.stateChanged.connect(saveSoon);
  addEventListener("blur", save);
}
