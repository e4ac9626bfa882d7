/** Predict, then reveal: the answer and its rulings are not on the page until the learner has guessed. */
import { art, button, h } from "../dom.js";
import { drawPicture } from "../shared/picture.js";
import { drawRulings } from "../shared/rulings.js";

/**
 * @param {import("../types.js").PredictScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawPredict(scene, stage) {
  const { guess } = stage.memory;
  const guessed = guess !== undefined;
  const verdict = (/** @type {number} */ choice) =>
    `${choice === scene.answer ? "Right" : "Not quite. The answer is"}: ${scene.choices[scene.answer]}`;

  const choices = scene.choices.map((text, choice) => {
    const result = !guessed ? null : choice === scene.answer ? "yes" : choice === guess ? "no" : null;
    const choose = () => {
      stage.memory.guess = choice;
      stage.announce([`${verdict(choice)}.`, ...scene.rulings.map((ruling) => ruling.text)].join(" "));
      stage.redraw();
      stage.host.send({ do: "guess", choice });
    };
    const attributes = { "data-choice": String(choice), "data-result": result, disabled: guessed };
    return button(`choice ${choice}`, [result && art(result), text], choose, attributes);
  });

  return h(
    "div.ff-predict.ff-frame",
    { role: "group", "aria-label": `Predict: ${scene.question}`, "data-pictured": scene.position?.kind },
    scene.position && drawPicture(scene.position, stage),
    h(
      "div.ff-predict-text",
      {},
      h("p.ff-eyebrow", {}, "Predict"),
      h("p.ff-title", {}, scene.question),
      h("div.ff-row", {}, choices),
      guessed &&
        h(
          "p.ff-predict-verdict",
          { tabindex: -1, "data-focus": true, "data-right": guess === scene.answer },
          verdict(guess),
        ),
      guessed && drawRulings(scene.rulings, stage),
    ),
  );
}
