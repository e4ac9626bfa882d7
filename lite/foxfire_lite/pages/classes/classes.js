// The buttons of a class's plan, worksheet and key.

import { h } from "../../web/lib/dom.js";

document.getElementById("print")?.addEventListener("click", () => print());

document.getElementById("copy")?.addEventListener("click", async () => {
  const { href } = /** @type {HTMLAnchorElement} */ (document.getElementById("assignment"));
  const status = /** @type {HTMLElement} */ (document.getElementById("copied"));
  try {
    await navigator.clipboard.writeText(href);
    status.textContent = "Copied. Paste it wherever your class gets its links.";
  } catch {
    const field = h("input", { value: href, readonly: true, "aria-label": "The assignment's link" });
    status.replaceChildren("Copy it from here: ", field);
    field.select();
  }
});
