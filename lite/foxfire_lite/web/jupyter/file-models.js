// A file as Jupyter stores it, and as the bytes that Python sees. No byte changes on the way, except in a notebook.

/**
 * @typedef {object} Model
 * @property {string} path
 * @property {"file" | "notebook" | "directory"} type
 * @property {"text" | "json" | "base64" | null} format
 * @property {any} content
 * @property {number} size
 * @property {string} last_modified
 */

/** @param {Model} model */
export function bytesOf({ format, content }) {
  if (format !== "base64") {
    return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content, null, 1));
  }
  const binary = atob(content);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function modelOf(path, bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (path.endsWith(".ipynb")) return { type: "notebook", format: "json", content: JSON.parse(text) };
    return { type: "file", format: "text", content: text };
  } catch {
    return { type: "file", format: "base64", content: await asBase64(bytes) };
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<string>}
 */
function asBase64(bytes) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes]));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}
