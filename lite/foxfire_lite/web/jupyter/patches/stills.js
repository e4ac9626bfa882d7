// A widget dies with its kernel, and its saved output would say "model not found". So wherever the notebook is written
// out, this leaves the widget out and gives its latest still picture. It replaces the model's `toJSON`, because a change
// to the output itself would draw the live widget afresh.

import { all } from "../../lib/dom.js";

/** @typedef {Record<string, any>} Bundle An output's data, by MIME type. */

const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

/** @type {WeakMap<Element, Bundle>} By the element that holds the widget. */
const latest = new WeakMap();

/** @param {any} panel */
export function saveStills(panel) {
  const { model } = panel.context;
  panel.node.addEventListener("foxfire-still", (/** @type {CustomEvent<Bundle>} */ { target, detail }) => {
    const element = /** @type {Element} */ (target);
    const before = latest.get(element);
    latest.set(element, detail);
    if (before && before["text/html"] !== detail["text/html"]) model.dirty = true;
  });

  const toJSON = model.toJSON.bind(model);
  model.toJSON = () => {
    const notebook = toJSON();
    const savedWidgets = notebook.metadata.widgets?.[STATE]?.state ?? {};
    const cells = notebook.cells.map((/** @type {any} */ cell, /** @type {number} */ place) => {
      const drawn = panel.content.widgets[place]?.outputArea?.widgets;
      const outputs = cell.outputs?.map((/** @type {any} */ output, /** @type {number} */ index) => {
        if (!output.data?.[VIEW]) return output;
        const data = withLatestStill(output.data, drawn?.[index]?.node);
        if (!savedWidgets[data[VIEW].model_id]) delete data[VIEW];
        return { ...output, data };
      });
      return outputs ? { ...cell, outputs } : cell;
    });
    return { ...notebook, cells };
  };
}

/**
 * @param {any} panel
 * @returns {Map<unknown, object[]>} By cell, the outputs that are still pictures, to show while it cannot run.
 */
export function savedStills(panel) {
  const isStill = (/** @type {any} */ output) => String(output.data?.["text/html"]).includes('class="ff-still"');
  const cells = /** @type {any[]} */ (panel.context.model.toJSON().cells);
  return new Map(cells.map((cell, place) => [panel.content.widgets[place], cell.outputs?.filter(isStill) ?? []]));
}

/**
 * @param {Bundle} data
 * @param {HTMLElement} [output] It holds several widgets if it is a layout, such as an `HBox`.
 * @returns {Bundle}
 */
function withLatestStill(data, output) {
  const stills = (output ? all(output, ".ff-root") : []).flatMap(
    (root) => latest.get(root.parentElement ?? root) ?? [],
  );
  if (!stills.length) return { ...data };
  /** @param {string} type */
  const joined = (type) => ({ [type]: stills.map((still) => still[type]).join("\n") });
  return {
    [VIEW]: data[VIEW],
    ...(stills.length === 1 ? stills[0] : { ...joined("text/html"), ...joined("text/plain") }),
  };
}
