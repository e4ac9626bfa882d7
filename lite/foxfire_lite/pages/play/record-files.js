// Downloading a game as a record file, and reading such a file.

import { saveFile } from "../shared/save-file.js";
import { withPlayers } from "../../web/lib/players.js";

const LARGEST_FILE = 5_000_000;

/** @param {import("./saved-games.js").SavedGame} saved */
export function downloadRecord({ game, record, opponent, seat, time }) {
  const localTime = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  const stamp = localTime.toJSON()?.slice(0, 16).replace("T", "-").replace(":", "");
  saveFile(`${game}-${stamp}.txt`, withPlayers(record, { opponent, seat }), "text/plain");
}

/**
 * A file's text, in UTF-8 or, as Notepad may have saved it, in UTF-16.
 * @param {File} file
 */
export async function readRecord(file) {
  if (file.size > LARGEST_FILE) throw new Error("It is too large for a record, which has at most 5 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}
