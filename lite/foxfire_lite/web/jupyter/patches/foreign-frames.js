// An isolated page may not show another site's page in a frame, such as a video, unless the frame is `credentialless`.
// Jupyter's outputs know nothing of that. Only Chromium has the attribute.

export function allowForeignFrames() {
  if (!crossOriginIsolated) return;
  /** @param {Event} event A frame that was refused has loaded too, with an error page. */
  function retry({ target }) {
    if (!(target instanceof HTMLIFrameElement) || Reflect.get(target, "credentialless") !== false) return;
    if (!/^https?:/.test(target.src)) return;
    target.toggleAttribute("credentialless", true);
    target.setAttribute("src", target.src);
  }
  document.addEventListener("load", retry, { capture: true });
}
