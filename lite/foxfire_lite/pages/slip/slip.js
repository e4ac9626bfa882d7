// A student's slip, from the link in the address.

import { drawSlip } from "./drawing.js";
import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { byId, h } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { onLink } from "../../web/lib/links.js";

const begin = latestOnly();

/** @param {string} link */
async function open(link) {
  const isCurrent = begin();
  const place = h("div");
  byId("slip").replaceChildren(place);
  showProblem(null);
  const slip = await askEngine("feedback.open_link", { link });
  const shown = await askEngine("feedback.show", { slip });
  if (isCurrent()) await drawSlip(place, slip, shown);
}

if (!onLink((link) => open(link).catch(showProblem))) {
  showProblem("This address holds no slip. Open the whole link that your teacher sent you.");
}
