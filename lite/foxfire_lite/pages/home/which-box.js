// Asks once which box a person has, and then shows that edition in the question's place. See which-box.html.

import { boxOf, chooseBox, onBoxChange, ownBox } from "../../web/lib/boxes.js";
import { all, byId } from "../../web/lib/dom.js";
import { followBox } from "../shared/editions.js";

function show() {
  followBox();
  for (const family of all(document, "[data-family]")) {
    const parts = all(family, "[data-edition]");
    const own = ownBox(parts[0].id);
    const named = parts.find(({ id }) => location.hash === `#${id}`);
    const isAsking = !own || location.hash === `#${family.id}`;
    all(family, ".which-box")[0].hidden = !isAsking;
    if (isAsking) for (const part of parts) part.hidden = part !== named;
    for (const lid of all(family, ".lid")) lid.ariaCurrent = String(lid.dataset.choose === own?.game);
  }
}

for (const answer of all(document, "[data-choose]")) {
  answer.addEventListener("click", (click) => {
    const box = boxOf(answer.dataset.choose ?? "");
    if (!box) return;
    click.preventDefault();
    chooseBox(box);
    history.replaceState(history.state, "", location.pathname + location.search);
    show();
    byId(box.game).closest("[data-family]").scrollIntoView();
    byId(box.game).querySelector("h3").focus({ preventScroll: true });
  });
}

show();
addEventListener("hashchange", show);
onBoxChange(show);
