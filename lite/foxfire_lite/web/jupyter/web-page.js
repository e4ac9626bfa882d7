// A notebook as one HTML file that needs nothing else. Every output passes through Jupyter's sanitiser, as in an untrusted
// notebook, and the page's own policy forbids all scripts and requests besides.

import { all, h } from "../lib/dom.js";
import { arrival } from "../lib/fetching.js";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const STYLE_SHEETS = ["../lib/colours.css", "web-page.css"];
const SVG = "image/svg+xml";
const DRAWN_TYPES = ["text/html", "text/markdown", SVG, "image/png", "image/jpeg", "image/gif", "image/webp"];

/**
 * @param {any} panel
 * @param {string} name The title, if the notebook has no heading.
 * @param {any} contents Jupyter's contents manager.
 */
export async function webPageOf(panel, name, contents) {
  const { cells } = panel.context.model.toJSON();
  const sections = cells.map((/** @type {any} */ cell) => drawCell(cell, panel.content.rendermime));
  const main = h("main", {}, await Promise.all(sections));
  await Promise.all(all(main, "img").map((image) => embed(image, panel.content.rendermime.resolver, contents)));
  for (const part of all(main, ".jp-InternalAnchorLink, audio, video")) part.remove();
  for (const link of all(main, "a[href]")) tidyLink(/** @type {HTMLAnchorElement} */ (link));

  const head = h(
    "head",
    {},
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", {}, main.querySelector("h1")?.textContent ?? name),
    h("style", {}, await Promise.all(STYLE_SHEETS.map(textOf))),
  );
  return `<!doctype html>\n${h("html", { lang: "en" }, head, h("body", {}, main)).outerHTML}\n`;
}

/** @param {string} file */
async function textOf(file) {
  const download = fetch(new URL(file, import.meta.url));
  return arrival(download.then((response) => (response.ok ? response.text() : Promise.reject(response.status))));
}

/**
 * @param {any} cell As it is in the notebook's file.
 * @param {any} rendermime Jupyter's renderers.
 */
async function drawCell(cell, rendermime) {
  const source = joined(cell.source);
  if (!source.trim() && !cell.outputs?.length) return null;
  if (cell.cell_type === "markdown") {
    const text = source.replace(/attachment:([^\s)"']+)/g, (whole, name) => {
      const [attached] = Object.entries(cell.attachments?.[name] ?? {});
      return attached ? `data:${attached[0]};base64,${joined(attached[1]).replace(/\s/g, "")}` : whole;
    });
    return h("section", {}, await render("text/markdown", text, rendermime));
  }
  const code = h("pre.code", {}, source);
  const outputs = await Promise.all(
    (cell.outputs ?? []).map((/** @type {any} */ output) => drawOutput(output, rendermime)),
  );
  const isFolded = cell.metadata.jupyter?.source_hidden;
  return h("section", {}, isFolded ? h("details", {}, h("summary", {}, "The code"), code) : code, outputs);
}

/**
 * @param {any} output
 * @param {any} rendermime
 */
async function drawOutput(output, rendermime) {
  const type = DRAWN_TYPES.find((type) => output.data?.[type]);
  if (type) return h("div.output", {}, await render(type, joined(output.data[type]), rendermime));
  const text = output.traceback?.join("\n") ?? joined(output.text ?? output.data?.["text/plain"] ?? "");
  const isError = output.output_type === "error" || output.name === "stderr";
  return h(isError ? "div.output.error" : "div.output", {}, await render("text/plain", text, rendermime));
}

/**
 * @param {string} type
 * @param {string} data
 * @param {any} rendermime
 * @returns {Promise<HTMLElement>}
 */
async function render(type, data, rendermime) {
  if (type.startsWith("image/")) {
    // An SVG can run no script inside an <img>.
    const src = type === SVG ? `data:${SVG},${encodeURIComponent(data)}` : `data:${type};base64,${data}`;
    return h("img", { src, alt: "A picture that the cell drew" });
  }
  // With no resolver, the addresses of pictures and links stay as they were written.
  const renderer = rendermime.getFactory(type).createRenderer({
    mimeType: type,
    sanitizer: rendermime.sanitizer,
    markdownParser: rendermime.markdownParser,
  });
  await renderer.renderModel(rendermime.createModel({ data: { [type]: data }, trusted: false }));
  const drawn = renderer.node.cloneNode(true);
  renderer.dispose();
  return drawn;
}

/**
 * Put a picture from the notebook's folder inside the page. Any other becomes a note of where it is.
 * @param {HTMLElement} image
 * @param {any} resolver Finds a file from an address that is relative to the notebook.
 * @param {any} contents
 */
async function embed(image, resolver, contents) {
  const source = image.getAttribute("src") ?? "";
  if (source.startsWith("data:")) return;
  const path = resolver.isLocal(source) && decodeURI(await resolver.resolveUrl(source));
  const file = path && (await contents.get(path, { content: true }).catch(() => null));
  if (!file?.mimetype?.startsWith("image/")) return image.replaceWith(`[The picture at ${source}]`);
  const data = file.format === "base64" ? `;base64,${file.content}` : `,${encodeURIComponent(file.content)}`;
  image.setAttribute("src", `data:${file.mimetype}${data}`);
}

/** @param {HTMLAnchorElement} link One to another notebook or file would lead nowhere, so only its words stay. */
function tidyLink(link) {
  if (!/^(#|https?:|mailto:)/i.test(link.getAttribute("href") ?? "")) link.replaceWith(...link.childNodes);
}

/** @param {string | string[]} text A notebook may keep a text as a list of its lines. */
const joined = (text) => [text].flat().join("");
