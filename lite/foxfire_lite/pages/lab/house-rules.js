// The variant's rules in words. On a phone they are below the switches, so a strip there shows the latest.

import { byId, counted, h } from "../../web/lib/dom.js";

const latest = byId("latest");
/** @type {string[]} */
let statements = [];

/**
 * @param {Pick<import("./types.js").Description, "title" | "rules" | "error">} description
 * @param {{ isAwaited?: boolean }} [options] Whether there are rules that the engine has yet to word.
 */
export function drawHouseRules({ title, rules, error }, { isAwaited = false } = {}) {
  const before = statements;
  statements = rules.map(({ statement }) => statement);
  const newest = statements.findLast((statement) => !before.includes(statement)) ?? statements.at(-1);
  if (before.join() !== statements.join()) {
    const items = rules.map(({ rule, statement }) =>
      h("li", { "data-rule": rule, "data-new": !before.includes(statement) }, statement),
    );
    byId("changes").replaceChildren(...items);
  }
  const isUntouched = !rules.length && !error;
  byId("name").placeholder = title;
  byId("name").parentElement.hidden = byId("afresh").hidden = byId("uses").hidden = isUntouched;
  byId("uses").toggleAttribute("data-refused", Boolean(error));
  byId("no-changes").hidden = !isUntouched || isAwaited;
  byId("awaited").hidden = !isAwaited;
  byId("refused").textContent = error ?? "";
  document.title = `${title ? `${title} · ` : ""}Rule lab · Foxfire`;

  latest.hidden = isUntouched;
  latest.querySelector("p").textContent = error ?? newest ?? "";
  latest.querySelector("button").textContent = rules.length ? `See ${counted(rules.length, "house rule")}` : "See why";
}

export function goToHouseRules() {
  byId("house-rules").scrollIntoView({ block: "start" });
  byId("rules-title").focus({ preventScroll: true });
}

latest.querySelector("button").addEventListener("click", goToHouseRules);
