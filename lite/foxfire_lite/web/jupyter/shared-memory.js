// What the page can tell Python while Python is busy, and so reads no messages: that Stop has been pressed, and the
// answer to input(). The page and the worker each make one of these around the same buffer.

const [STOP, HAS_ANSWER, LENGTH] = [0, 1, 2];
const HEADER_BYTES = 12;
const ANSWER_BYTES = 1_000_000;
const canShare = crossOriginIsolated && "SharedArrayBuffer" in globalThis;

export class SharedMemory {
  /** @param {ArrayBufferLike} [buffer] Where the browser shares no memory, each side has a plain buffer of its own. */
  constructor(buffer = new (canShare ? SharedArrayBuffer : ArrayBuffer)(HEADER_BYTES + ANSWER_BYTES)) {
    this.buffer = buffer;
    this.isShared = !(buffer instanceof ArrayBuffer);
    this.header = new Int32Array(buffer, 0, HEADER_BYTES / 4);
    this.text = new Uint8Array(buffer, HEADER_BYTES);
  }

  get isStopAsked() {
    return Atomics.load(this.header, STOP) === 1;
  }

  set isStopAsked(value) {
    Atomics.store(this.header, STOP, Number(value));
  }

  /** @param {string} answer Of one that does not fit, only the length is passed on. */
  answer(answer) {
    const bytes = new TextEncoder().encode(answer);
    if (bytes.length <= ANSWER_BYTES) this.text.set(bytes);
    Atomics.store(this.header, LENGTH, bytes.length);
    Atomics.store(this.header, HAS_ANSWER, 1);
    Atomics.notify(this.header, HAS_ANSWER);
  }

  forgetAnswer() {
    Atomics.store(this.header, HAS_ANSWER, 0);
  }

  /** In the worker: block until there is an answer. Null if it is too long, and undefined if Stop came first. */
  waitForAnswer() {
    while (Atomics.wait(this.header, HAS_ANSWER, 0, 50) === "timed-out") if (this.isStopAsked) return undefined;
    const length = Atomics.load(this.header, LENGTH);
    return length > ANSWER_BYTES ? null : new TextDecoder().decode(this.text.slice(0, length));
  }
}
