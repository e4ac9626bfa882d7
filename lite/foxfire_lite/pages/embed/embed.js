// One table, from the link in the address, for another site's iframe. Only its own tab keeps what is played.

import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { latestOnly } from "../../web/lib/latest.js";
import { gameLinks, onLink } from "../../web/lib/links.js";
import { byId } from "../../web/lib/dom.js";
import { keptInTab } from "../../web/lib/tab-state.js";
import { showTable } from "../../web/python/table-host.js";

const begin = latestOnly();
/** @type {Awaited<ReturnType<typeof showTable>> | undefined} */
let table;

/** @param {string} link */
async function open(link) {
  const isCurrent = begin();
  showProblem(null);
  table?.remove();
  const { game, record, to_act, seat } = await askEngine("games.open_link", { link });
  if (!isCurrent()) return;
  const opponent = new URLSearchParams(location.search).get("opponent");
  const spec = { game, record, opponent, seat: seat ?? to_act ?? 0 };
  table = await showTable(byId("table"), spec, { onChange, keep: keptInTab(link), isOnlyShare: true });
}

/** @param {{ record: string }} report */
async function onChange({ record }) {
  const links = await gameLinks(record).catch(() => null);
  if (links) byId("leave").href = links.referee;
}

// The frame is for the table alone, so the rule book and the referee open beside the page that holds it.
addEventListener("click", ({ target }) => {
  if (target instanceof Element) target.closest("a")?.setAttribute("target", "_blank");
});

if (!onLink((link) => open(link).catch(showProblem))) {
  showProblem("This address holds no game. Get one from “Share”, under any table, with “Copy embed code”.");
}
