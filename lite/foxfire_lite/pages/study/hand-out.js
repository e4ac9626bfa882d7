// The ways in which a draft leaves the editor: a link, a QR code, a file, an assignment, paper and a notebook.

import { goTo } from "./views.js";
import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { saveFile } from "../shared/save-file.js";
import { copier } from "../../web/lib/copy.js";
import { byId, h } from "../../web/lib/dom.js";
import { arrival } from "../../web/lib/fetching.js";
import { latestOnly } from "../../web/lib/latest.js";
import { siteUrl } from "../../web/lib/site.js";

/** The most that any QR code holds. */
const LONGEST_CODE = 2953;
const DENSE_CODE = 1200;
const USE_FILE = "Download it as a file, which students open on this page, or split it into two studies.";

const { status, manualCopy, copyButton } = copier();
const copyLink = copyButton("Copy the link", "The link", () => byId("link").value);
const frame = () => h("iframe", { title: "A Foxfire study", width: "100%", height: 860, src: byId("link").value });
copyLink.classList.add("primary");
byId("link-buttons").prepend(copyLink);
byId("link-buttons").append(copyButton("Copy embed code", "The code for your own web page", () => frame().outerHTML));
byId("by-link").append(status, manualCopy);
byId("link").onfocus = () => byId("link").select();

/**
 * @param {() => import("./drafts.js").Study} study
 * @param {() => { draft: string }} address
 * @param {AbortSignal} signal
 */
export function handOut(study, address, signal) {
  const begin = latestOnly();
  /** @type {{ link: string | null, file: string } | undefined} */
  let made;

  /** @param {string} suffix */
  const filename = (suffix) =>
    (study()
      .title.toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 50) ?? "study") + suffix;

  async function saveNotebook() {
    const text = await askEngine("studies.notebook", { spec: study() });
    saveFile(filename(".ipynb"), text, "application/x-ipynb+json");
  }

  byId("show-qr").onclick = () => showCode(study().title, byId("link").value).catch(showProblem);
  byId("save-file").onclick = () => made && saveFile(filename(".foxfire-study.json"), made.file, "application/json");
  byId("save-notebook").onclick = () => saveNotebook().catch(showProblem);
  byId("worksheet").onclick = () => goTo({ ...address(), view: "worksheet" });
  byId("answer-key").onclick = () => goTo({ ...address(), view: "key" });
  byId("assign").href = siteUrl(`teach/index.html?${new URLSearchParams({ study: address().draft })}#make`);

  return {
    /** The draft has changed, so nothing here may be used until the next `update`. */
    outdate() {
      begin();
      byId("ways").inert = true;
      byId("hand-out").ariaBusy = "true";
    },
    async update() {
      const isCurrent = begin();
      const result = await askEngine("studies.make", { spec: study() }).catch((error) => ({ error }));
      if (!isCurrent() || signal.aborted) return;
      made = result.error ? undefined : result;
      const link = made?.link ? `${siteUrl("study/index.html")}#${made.link}` : "";
      byId("unfinished").textContent = made ? "" : `It is not ready yet. ${result.error.message}`;
      byId("link").value = link;
      byId("by-link").hidden = !link;
      byId("show-qr").hidden = link.length > LONGEST_CODE;
      byId("too-long").textContent = lengthNotice(link);
      Object.assign(byId("ways"), { hidden: !made, inert: false });
      byId("hand-out").ariaBusy = "false";
      status.textContent = "";
    },
  };
}

/** @param {string} link Empty if there is none. */
function lengthNotice(link) {
  if (!link) return `This study is too long for a link or a QR code. ${USE_FILE}`;
  if (link.length > LONGEST_CODE) {
    return `This study is too long for a QR code, and some school platforms may cut its link short. ${USE_FILE}`;
  }
  return link.length > DENSE_CODE ? "Its QR code is a dense one, so phones must come close to the screen." : "";
}

/**
 * @param {string} title
 * @param {string} link
 */
async function showCode(title, link) {
  const { qrcode } = await arrival(import("./vendor/qrcode-generator/qrcode-generator-2.0.4.js"));
  const code = qrcode(0, "L"); // The smallest that holds it. A screen has no smudges to correct.
  code.addData(link);
  code.make();
  const svg = code.createSvgTag({ cellSize: 1, margin: 4, scalable: true });
  byId("qr-code").src =
    `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", '<svg shape-rendering="crispEdges"'))}`;
  byId("qr-title").textContent = title;
  byId("qr").showModal();
}
