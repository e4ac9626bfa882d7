/** The notebook as a host: scenes arrive in a trait, and intents are sent as messages. */

/** @typedef {import("./types.js").Scene} Scene */
/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: "scene") => Scene} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {(message: object) => void} send
 */

/**
 * @param {Model} model
 * @param {(host: import("./types.js").Host) => import("./mount.js").Mounted} mount
 */
export function renderInNotebook(model, mount) {
  const mounted = mount({
    send(intent) {
      if (intent.do !== "guess") return model.send(intent);
      model.set("guess", intent.choice);
      model.save_changes();
    },
    ruleUrl(rule, game) {
      // Only a notebook inside a Foxfire site has rule books beside it, and there the page says where they are.
      const root = document.querySelector('meta[name="foxfire-root"]')?.getAttribute("content");
      const book = game ?? gameIn(model.get("scene"));
      return root == null || !book ? null : new URL(`${root}rules/${book}/index.html#${rule}`, document.baseURI).href;
    },
  });
  const draw = () => mounted.draw(model.get("scene"));
  model.on("change:scene", draw);
  model.on("msg:custom", mounted.answered);
  draw();
  return () => {
    model.off("change:scene", draw);
    model.off("msg:custom", mounted.answered);
    mounted.remove();
  };
}

/**
 * The game that a scene shows, or the first of them.
 * @param {Scene | null} scene
 * @returns {string | undefined}
 */
function gameIn(scene) {
  if (!scene) return undefined;
  if ("game" in scene) return scene.game;
  if (scene.kind === "cards") return scene.cards[0]?.game;
  return gameIn(scene.kind === "compare" ? scene.sides[0].position : scene.position);
}
