// The page's one engine: Python in a worker, started by the first call.
//
//     const report = await call("tables.act", { table, intent });  // See foxfire/teaching/api/calls.py.

import { STALLED, stallTimer } from "./stall.js";
import { h } from "../lib/dom.js";
import { noticeUpdate } from "../lib/fetching.js";
import { folderUrl } from "../lib/site.js";

/**
 * @typedef {object} Status
 * @property {"idle" | "starting" | "ready" | "failed"} state Also the page's `<html data-engine>`.
 * @property {number} downloaded From 0 to 1.
 * @property {boolean} isStalled It is starting, and has made no progress for a while.
 * @property {string} failure A sentence on what failed, with the name of the file if one is to blame.
 */

/** The engine refused what it was given. The message is meant for the user. */
export class Refusal extends Error {}
/** Python could not start, or has stopped. The next call tries again. */
export class EngineFailure extends Error {}

const FOLDERS = ["runtime", "engine", "stdlib"];

/** @type {Status} */
let status = { state: "idle", downloaded: 0, isStalled: false, failure: "" };
/** @type {Set<(status: Status) => void>} */
const watchers = new Set();
/** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
const unanswered = new Map();
/** @type {Promise<Worker> | undefined} */
let running;
let callCount = 0;
/** @type {Set<string>} The parts of the engine that this page has said it will need. */
const expected = new Set();
/** @type {(parts: string[]) => void} Has the present worker begin their download. */
let fetchAhead = () => {};
/** @type {(cause: string) => void} Ends the present worker, as if it had failed. */
let giveUp = () => {};
const stall = stallTimer((isStalled) => update({ isStalled }));

/** @param {Partial<Status>} change */
function update(change) {
  status = { ...status, ...change };
  document.documentElement.dataset.engine = status.state;
  for (const watcher of [...watchers]) watcher(status);
}

/**
 * Be told the engine's status, now and at each change.
 * @param {(status: Status) => void} watcher
 * @returns {() => void} Stops the watching.
 */
export function watchEngine(watcher) {
  watchers.add(watcher);
  watcher(status);
  return () => watchers.delete(watcher);
}

/**
 * Start Python ahead of a call, or again after a failure. A failure shows only in the status.
 * @param {string[]} parts Such as a game's name. They are downloaded beside Python, and not after it.
 */
export function startEngine(...parts) {
  worker(parts).catch(() => {});
}

/**
 * Start Python on a guess that it will be needed, unless the browser asks to save data, or it has failed before.
 * @param {string[]} parts
 */
export function startEngineEarly(...parts) {
  if (!Reflect.get(navigator, "connection")?.saveData && status.state !== "failed") startEngine(...parts);
}

/**
 * @param {string} name Such as "tables.act". It must be written in the page's own script, never taken from a link.
 * @param {Record<string, unknown>} [keywords]
 * @returns {Promise<any>} Rejects with a Refusal or an EngineFailure.
 */
export async function call(name, keywords = {}) {
  const json = JSON.stringify(keywords);
  // A guess, to save time. Python asks for any other part when it gets to it.
  const parts = [name.split(".")[0], String(keywords.game)];
  const python = await worker(parts);
  return new Promise((resolve, reject) => {
    unanswered.set(++callCount, { resolve, reject });
    python.postMessage({ id: callCount, name, json, expected: parts });
  });
}

/**
 * The result of a task that calls the engine. Each time that Python fails, it is done again once Python is running.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
export async function untilAnswered(task) {
  for (;;) {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      await whenReady();
    }
  }
}

async function whenReady() {
  let stop = () => {};
  await new Promise((resolve) => (stop = watchEngine(({ state }) => state === "ready" && resolve(state))));
  stop();
}

/** @param {string[]} parts */
function worker(parts) {
  const added = parts.filter((part) => !expected.has(part));
  for (const part of added) expected.add(part);
  if (running && added.length) fetchAhead(added);
  if (running) return running;
  const started = (running = launch());
  update({ state: "starting", downloaded: 0, failure: "" });
  return started;
}

/** @returns {Promise<Worker>} */
function launch() {
  return new Promise((resolve, reject) => {
    const python = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    const fail = (/** @type {string} */ cause) => {
      const failure = `${status.state === "ready" ? "Python has stopped" : "Python could not start"}: ${cause}.`;
      python.terminate();
      python.onmessage = python.onerror = null;
      stall.stop();
      running = undefined;
      expected.clear(); // One that cannot be downloaded must not keep the others from working.
      for (const waiting of [{ reject }, ...unanswered.values()]) waiting.reject(new EngineFailure(failure));
      unanswered.clear();
      update({ state: "failed", failure });
      noticeUpdate();
    };
    giveUp = fail;
    fetchAhead = (parts) => python.postMessage({ expected: parts });
    stall.restart();
    python.onerror = (event) => fail(event.message || "engine-worker.js could not be downloaded");
    python.onmessage = ({ data }) => {
      if (data.failure) fail(data.failure);
      else if (data.id) settle(data.id, JSON.parse(data.reply));
      else if (data.ready) {
        stall.stop();
        resolve(python);
        update({ state: "ready" });
      } else {
        stall.restart();
        update({ state: "starting", downloaded: data.downloaded });
      }
    };
    const folders = Object.fromEntries(FOLDERS.map((kind) => [kind, folderUrl(kind)]));
    python.postMessage({ folders, expected: [...expected] });
  });
}

/**
 * @param {number} id
 * @param {{ result?: unknown, error?: string }} reply
 */
function settle(id, { result, error }) {
  if (error === undefined) unanswered.get(id)?.resolve(result);
  else unanswered.get(id)?.reject(new Refusal(error));
  unanswered.delete(id);
}

/**
 * A note to put on the page. Unless `want(false)` hides it, it says that Python is starting.
 * If that stalls or fails, it says so, with "Try again".
 * @param {{ retry?: () => void, meanwhile?: string }} [options] `meanwhile` says what still works after a failure.
 */
export function engineNote({ retry = startEngine, meanwhile = "" } = {}) {
  const note = h("div.engine-note", { role: "status" });
  const bar = h("progress", { "aria-label": "Starting Python" });
  let isWanted = true;

  /** @param {() => void} onclick */
  const again = (onclick) => h("button.action", { type: "button", onclick }, "Try again");

  function startAfresh() {
    giveUp("the download stalled");
    setTimeout(retry); // By then, those who were waiting have heard of the failure.
  }

  function draw() {
    const state = !isWanted ? "idle" : status.isStalled ? "stalled" : status.state;
    bar.value = 0.1 + 0.75 * status.downloaded;
    if (note.dataset.state === state) return;
    note.dataset.state = state;
    if (state === "starting") {
      note.replaceChildren(h("span", {}, "Starting the rules engine in your browser…"), bar);
    } else if (state === "stalled") {
      note.replaceChildren(h("span", {}, STALLED), again(startAfresh));
    } else if (state === "failed") {
      note.replaceChildren(
        h("span", {}, `${status.failure} ${meanwhile}`),
        again(() => retry()),
      );
    } else note.replaceChildren();
  }

  const stop = watchEngine(draw);
  return {
    element: note,
    /** @param {boolean} on */
    want(on) {
      isWanted = on;
      draw();
    },
    remove() {
      stop();
      note.remove();
    },
  };
}
