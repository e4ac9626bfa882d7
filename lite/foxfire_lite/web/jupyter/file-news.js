// Each of Jupyter's pages is a tab of its own. This tells them all when one of them changes a file.

import { ROOT } from "../lib/site.js";

/**
 * @param {any} contents Jupyter's contents manager.
 * @param {(path: string, isOwn: boolean) => void} listener Also told of this tab's own changes.
 */
export function onFileChange(contents, listener) {
  const channel = new BroadcastChannel(`foxfire:${ROOT.pathname}:files`);
  channel.onmessage = ({ data }) => listener(data, false);
  contents.fileChanged.connect((/** @type {unknown} */ _, /** @type {any} */ { oldValue, newValue }) => {
    for (const path of [oldValue?.path, newValue?.path].filter(Boolean)) {
      listener(path, true);
      channel.postMessage(path);
    }
  });
}
