/** The notebook as a host: scenes arrive in a trait, and intents are sent as messages. */

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {{ still?: Record<string, string>, share?: object }} Message A still picture by MIME type, a game to share, or else an intent's receipt. */
/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: "scene") => Scene} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: (message: Message) => void) => void} on
 * @property {(event: string, listener: (message: Message) => void) => void} off
 * @property {(message: object) => void} send
 */

const SETTLED_MS = 250;

/**
 * @param {Model} model
 * @param {HTMLElement} element
 * @param {(host: import("./types.js").Host) => import("./mount.js").Mounted} mount
 */
export function renderInNotebook(model, element, mount) {
  // Only a notebook inside a Foxfire site has this. It has rule books beside it, and saves the latest still picture.
  const root = document.querySelector('meta[name="foxfire-root"]')?.getAttribute("content");
  const mounted = mount({
    send(intent) {
      if (intent.do !== "guess") return model.send(intent);
      model.set("guess", intent.choice);
      model.save_changes();
    },
    ...(root != null && { share: () => model.send({ do: "share" }), isOnlyShare: true }),
    ruleUrl(rule, game) {
      const book = game ?? gameIn(model.get("scene"));
      return root == null || !book ? null : new URL(`${root}rules/${book}/index.html#${rule}`, document.baseURI).href;
    },
  });
  let stillTimer = 0;
  function askForStill() {
    try {
      model.send({ do: "still" });
    } catch {
      // Python has been restarted since the widget was drawn, so the last picture stays.
    }
  }
  function draw() {
    mounted.draw(model.get("scene"));
    window.clearTimeout(stillTimer);
    if (root != null) stillTimer = window.setTimeout(askForStill, SETTLED_MS);
  }
  /** @param {Message} message */
  function receive(message) {
    if (message?.share)
      element.dispatchEvent(new CustomEvent("foxfire-share", { bubbles: true, detail: message.share }));
    if (!message?.still) return mounted.answered();
    element.dispatchEvent(new CustomEvent("foxfire-still", { bubbles: true, detail: message.still }));
  }
  model.on("change:scene", draw);
  model.on("msg:custom", receive);
  draw();
  return () => {
    window.clearTimeout(stillTimer);
    model.off("change:scene", draw);
    model.off("msg:custom", receive);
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
  if (scene.kind === "losses") return scene.decisions[0]?.position.game;
  return gameIn(scene.kind === "compare" ? scene.sides[0].position : scene.position);
}
