// A learner's saved copy hides the site's lesson. When the site's has changed since, say so, and offer both.

import { bar } from "./bar.js";
import { byId, h } from "../lib/dom.js";
import { encodePath } from "./navigation.js";
import { editableText } from "./patches/saving.js";

const KEPT = "kept";

/**
 * @param {any} contents Jupyter's contents manager.
 * @param {any} panel
 * @param {any} own The notebook as the site has it.
 * @param {() => Promise<void>} reset Deletes the browser's copy, and opens the site's.
 */
export function offerUpdate(contents, panel, own, reset) {
  const { model, path } = panel.context;
  const take = byId("ff-update-take");
  byId("ff-update-later").onclick = () => {
    byId("ff-update").hidden = true;
    panel.content.activate();
  };
  if (history.state?.[KEPT]) showKept(history.state[KEPT]);

  const version = model.getMetadata("foxfire")?.version;
  if (
    !version ||
    version === own.metadata.foxfire.version ||
    editableText(model.toJSON().cells) === editableText(own.cells)
  )
    return;
  show("This lesson has been updated since you changed your copy. If you get the new one, yours is kept beside it.");
  take.onclick = async () => {
    if (take.ariaDisabled) return;
    take.ariaDisabled = "true";
    try {
      const copy = await freePath(contents, path);
      await contents.save(copy, { type: "notebook", format: "json", content: model.toJSON() });
      await contents.get(copy, { content: false });
      history.replaceState({ ...history.state, [KEPT]: copy }, "");
      await reset();
    } catch {
      take.ariaDisabled = null;
      bar.warn("Your copy could not be kept, so nothing was changed. Use File, then Download, and then Reset.");
    }
  };
}

/** @param {...(Node | string)} message */
function show(...message) {
  byId("ff-update").hidden = false;
  byId("ff-update-text").replaceChildren(...message);
}

/** @param {string} copy */
function showKept(copy) {
  const link = h("a", { href: `index.html?path=${encodePath(copy)}` }, copy.split("/").pop());
  show("This is the new version. Your own is kept as ", link, ".");
  byId("ff-update-take").hidden = true;
  byId("ff-update-later").textContent = "Close";
  history.replaceState({ ...history.state, [KEPT]: undefined }, "");
}

/**
 * @param {any} contents
 * @param {string} path
 */
async function freePath(contents, path) {
  for (let number = 1; ; number++) {
    const copy = path.replace(/\.ipynb$/, ` (my copy${number > 1 ? ` ${number}` : ""}).ipynb`);
    if (!(await contents.get(copy, { content: false }).catch(() => null))) return copy;
  }
}
