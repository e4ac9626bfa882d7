// assignment/notebook.html: finds a student's notebook for a lesson, or makes it in their own folder, and goes there.

import { addFiles, readFiles } from "../backup/jupyter-files.js";
import { encodePath } from "../../web/jupyter/navigation.js";
import { byId, dateAndTime } from "../../web/lib/dom.js";
import { downloadJson } from "../../web/lib/fetching.js";
import { ownFolderOf } from "../../web/lib/own-folder.js";
import { assignmentUrl, OWNER, stampOf, withCode } from "../../web/lib/own-notebook.js";
import { siteUrl } from "../../web/lib/site.js";
import { onSitting, sitting } from "../../web/lib/sitting.js";
import { readText } from "../../web/lib/storage.js";

/** @typedef {import("../backup/jupyter-files.js").JupyterFile & { last_modified?: string }} File */

const query = new URLSearchParams(location.search);
const [key, lesson] = [query.get("for") ?? "", query.get("lesson") ?? ""];
const lessonPath = `${lesson}.ipynb`;

/** Wait until this student is the one at work. Where storage is blocked, the assignment's tab says so in a moment. */
async function studentAtWork() {
  const timer = setTimeout(() => (byId("nobody").hidden = false), 1500);
  for (;;) {
    const now = sitting();
    if (now?.key === key && now.tasks.some((task) => task.lesson === lesson)) {
      clearTimeout(timer);
      byId("nobody").hidden = true;
      return now;
    }
    await new Promise((resolve) => onSitting(() => resolve(undefined)));
  }
}

/**
 * The lesson's own notebook is shared by all who use this browser, so only the student can say whose its changes are.
 * @param {File} edited
 * @returns {Promise<boolean>}
 */
function isTheirs(edited) {
  byId("changed").textContent = dateAndTime(Date.parse(edited.last_modified ?? ""));
  byId("whose").hidden = false;
  byId("fresh").focus();
  return new Promise((resolve) => {
    byId("fresh").onclick = () => resolve(false);
    byId("adopt").onclick = () => resolve(true);
  });
}

/**
 * @param {File[]} files Those that Jupyter has in this browser.
 * @returns {Promise<string>} Its path.
 */
async function makeNotebook(files) {
  const edited = files.find(
    (file) => file.path === lessonPath && file.content?.cells && !file.content.metadata?.[OWNER],
  );
  const adopted = edited && (await isTheirs(edited)) ? edited.content : undefined;
  const notebook = adopted ?? (await downloadJson(siteUrl(`jupyter/files/${encodePath(lessonPath)}`)));
  const { name, tasks } = await studentAtWork();
  /** @type {import("../../web/lib/own-notebook.js").Owner} */
  const owner = { key, name, lesson, seen: {} };
  let { cells } = notebook;
  // An adopted notebook may be ahead of the hand-in. If the two differ, its own page asks which to carry on from.
  for (const task of adopted ? [] : tasks.filter((task) => task.lesson === lesson)) {
    cells = withCode(cells, task, notebook.cells);
    owner.seen[task.name] = [stampOf(task)];
  }
  const content = { ...notebook, cells, metadata: { ...notebook.metadata, [OWNER]: owner } };
  const folder = ownFolderOf(owner);
  const isFree = (/** @type {string} */ path) => !files.some((file) => file.path === path);
  const stem = `${folder}/${lesson.split("/").pop()}`;
  let path = `${stem}.ipynb`;
  for (let number = 2; !isFree(path); number++) path = `${stem} ${number}.ipynb`;
  const models = [modelOf(folder, "directory", null), modelOf(path, "notebook", content)];
  await addFiles(models.filter((model) => isFree(model.path)));
  return path;
}

/** @type {(path: string, type: string, content: object | null) => File} */
function modelOf(path, type, content) {
  const now = new Date().toJSON();
  const about = {
    created: now,
    last_modified: now,
    writable: true,
    size: content ? JSON.stringify(content).length : 0,
  };
  return { ...about, path, name: path.replace(/.*\//, ""), type, format: "json", content };
}

async function notebookPath() {
  await studentAtWork();
  /** @type {File[] | undefined} */
  const files = await readFiles().catch(() => undefined);
  if (!files) return lessonPath; // No file can be kept. The lesson's own notebook offers to hand in each check.
  const isOwn = (/** @type {File} */ { content }) =>
    content?.metadata?.[OWNER]?.key === key && content.metadata[OWNER].lesson === lesson;
  const [latest] = files.filter(isOwn).sort((a, b) => String(b.last_modified).localeCompare(String(a.last_modified)));
  return latest?.path ?? makeNotebook(files);
}

Object.assign(byId("back"), { href: assignmentUrl(key), hidden: !readText(`assignment:${key}`) });
notebookPath().then(
  (path) => location.replace(siteUrl(`jupyter/notebooks/index.html?path=${encodePath(path)}`)),
  (error) => (byId("problem").textContent = `Your notebook could not be made: ${error.message} Reload to try again.`),
);
