import { h } from "foxfire/front/dom.js";

export function drawFace({ card }) {
  return h("span.sample-card", { "data-card": card }, card);
}
