// The bar's Upload and Files, which both go to the notebook's own folder.

import { bar } from "./bar.js";
import { modelOf } from "./file-models.js";
import { causeOf, escaped } from "./files.js";
import { fileListUrl, folderOf } from "./navigation.js";
import { byId } from "../lib/dom.js";

const LARGEST_MB = 100;

/**
 * @param {any} contents Jupyter's contents manager.
 * @param {any} context The notebook's.
 */
export function offerUploads(contents, context) {
  const pointAtFolder = () => (byId("ff-files").href = fileListUrl(folderOf(context.path)));
  context.pathChanged.connect(pointAtFolder);
  pointAtFolder();

  /** @param {File} file */
  async function upload(file) {
    if (file.size > LARGEST_MB * 1e6) throw new Error(`it is over ${LARGEST_MB} MB`);
    const path = [folderOf(context.path), file.name].filter(Boolean).join("/");
    const old = await contents.get(escaped(path), { content: false }).catch(() => null);
    if (path === context.path || old?.type === "directory") throw new Error("its name is in use. Rename it first");
    if (old && !confirm(`Replace the ${file.name} that is already here?`)) return [];
    await contents.save(escaped(path), await modelOf(path, new Uint8Array(await file.arrayBuffer())));
    return [file.name];
  }

  const chooser = byId("ff-chooser");
  byId("ff-upload").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const [names, failures] = /** @type {string[][]} */ ([[], []]);
    for (const file of [...chooser.files]) {
      await upload(file).then(
        (uploaded) => names.push(...uploaded),
        (error) => failures.push(`${file.name} was not uploaded: ${causeOf(error)}.`),
      );
    }
    chooser.value = "";
    if (names.length) bar.mention(`Uploaded ${names.join(", ")}`);
    if (failures.length) bar.warn(failures.join(" "));
  };
}
