// A deck builder on a plain page.

import { call, untilAnswered } from "./engine.js";
import { startHost } from "./host.js";

/**
 * @typedef {import("foxfire/front/types.js").BuilderScene} BuilderScene
 * @typedef {import("foxfire/front/builder/builder.js").Work} Work
 */

/**
 * The builder's scene for a deck list.
 * @param {string} game
 * @param {string} text
 * @returns {Promise<BuilderScene>} It has the list even if the engine refused to read it.
 */
async function sceneOfList(game, text) {
  const scene = await call("decks.edit", { game, text: "", intent: { do: "write", text } });
  return scene.error ? { ...scene, text } : scene;
}

/**
 * @param {HTMLElement} parent
 * @param {Work & { game: string }} deck
 * @param {BuilderScene | undefined} recorded If it shows that deck, it is drawn at once. Otherwise this waits for Python.
 * @param {(scene: BuilderScene) => void} onCheck Told of each scene that the engine gives, once it is drawn.
 * @param {(game: string) => void} onOtherEdition Called when the offer to open the list in that edition is taken.
 */
export async function showBuilder(parent, { game, text, earlier }, recorded, onCheck, onOtherEdition) {
  /** @type {BuilderScene} */
  let scene;

  /** @param {import("./host.js").Intent} intent */
  async function ask(intent) {
    if (intent.do === "write") scene = await sceneOfList(game, String(intent.text));
    else if (intent.do !== "other edition") scene = await call("decks.edit", { game, text: scene.text, intent });
    else if (scene.other_edition) setTimeout(onOtherEdition, 0, scene.other_edition.game); // once this one is drawn
    return scene;
  }

  const onDraw = () => onCheck(scene);
  const host = await startHost(parent, { game, ask, parts: [game], whileBusy: "queue", onDraw });
  const isRecorded = recorded?.text === text && recorded.game === game;
  host.note.want(!isRecorded);
  scene = isRecorded ? recorded : await untilAnswered(() => sceneOfList(game, text));
  host.draw({ ...scene, earlier });
  return host;
}
