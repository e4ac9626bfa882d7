/**
 * Add each style sheet and sprite sheet to the page once, however many widgets bring it.
 * @param {{ styles: string[], sprites: string[] }} assets
 */
export function install({ styles, sprites }) {
  const page = /** @type {Document & { foxfireAssets?: Set<string> }} */ (document);
  const installed = (page.foxfireAssets ??= new Set());
  for (const text of styles.filter((text) => !installed.has(text))) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
    installed.add(text);
  }
  for (const text of sprites.filter((text) => !installed.has(text))) {
    const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    sheet.setAttribute("class", "ff-unseen");
    sheet.setAttribute("aria-hidden", "true");
    page.body.append(sheet);
    installed.add(text);
  }
}
