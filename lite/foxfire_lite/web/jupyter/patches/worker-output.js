// In the kernel's worker. `while True: print(…)` sends far more than a page can draw, and a page that has fallen behind
// does not notice Stop. So this joins a busy cell's prints, cuts a flood of them short, and slows a flood of pictures.

const FREE_MESSAGES = 200;
const FLOOD_CHARACTERS = 200_000;
const FLOOD_LINES = 10_000;
const TAIL_CHARACTERS = 400;
const [JOIN_MS, FLOOD_MS, PICTURE_MS] = [100, 1000, 20];

/** @typedef {{type: string, parentHeader?: {msg_id: string}, bundle: {name: string, text: string}}} KernelMessage */

const countLines = (/** @type {string} */ text) => text.split("\n").length - 1;

/** Replaces `postMessage`. Returns a function to call often while Python is busy, since timers do not run then. */
export function paceOutput() {
  const post = self.postMessage.bind(self);
  const fresh = (/** @type {string | undefined} */ id) => ({ id, prints: 0, pictures: 0, characters: 0, lines: 0 });
  let cell = fresh(undefined);
  /** @type {Map<string, KernelMessage>} What has been printed and not yet sent, to stdout and to stderr. */
  const held = new Map();
  let due = 0;
  const isFlood = () => cell.characters > FLOOD_CHARACTERS || cell.lines > FLOOD_LINES;

  function send() {
    for (const message of held.values()) {
      const { text } = message.bundle;
      if (isFlood() && text.length > TAIL_CHARACTERS) {
        const tail = text.slice(-TAIL_CHARACTERS).replace(/^.*\n(?=.)/, "");
        const count = (text.length - tail.length).toLocaleString("en");
        message.bundle.text = `\n[Too much output: ${count} characters are not shown.]\n${tail}`;
      }
      post({ _kernelMessage: message });
    }
    held.clear();
  }

  /** @param {KernelMessage} message */
  function print(message) {
    const { name, text } = message.bundle;
    const wasFlood = isFlood();
    const earlier = held.get(name);
    if (!held.size) {
      due = performance.now() + (wasFlood ? FLOOD_MS : JOIN_MS);
      setTimeout(send, wasFlood ? FLOOD_MS : JOIN_MS);
    }
    if (earlier) earlier.bundle.text += text;
    else held.set(name, message);
    const [characters, lines] = [cell.characters + text.length, cell.lines + countLines(text)];
    const startsFlood = !wasFlood && (characters > FLOOD_CHARACTERS || lines > FLOOD_LINES);
    if (++cell.prints <= FREE_MESSAGES || startsFlood) send();
    Object.assign(cell, { characters, lines });
  }

  /** @type {(data: any, ...options: any[]) => void} */
  self.postMessage = (data, ...options) => {
    /** @type {KernelMessage | undefined} */
    const message = data?._kernelMessage;
    if (message && message.parentHeader?.msg_id !== cell.id) {
      send();
      cell = fresh(message.parentHeader?.msg_id);
    }
    if (message?.type === "stream") return print(message);
    send();
    if (message?.type === "clear_output") Object.assign(cell, { characters: 0, lines: 0 });
    if (/display_data|clear_output/.test(message?.type ?? "") && ++cell.pictures > FREE_MESSAGES) {
      for (const end = performance.now() + PICTURE_MS; performance.now() < end;);
    }
    post(data, ...options);
  };

  return () => void (held.size && performance.now() > due && send());
}
