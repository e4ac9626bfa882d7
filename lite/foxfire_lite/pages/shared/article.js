// An answer page or a guide. Its text is already in the HTML; this adds the tables.

import { exhibitIn, showExhibit } from "./exhibits.js";
import { keepShowingFinished, markFinished } from "../../web/lib/progress.js";
import { all } from "../../web/lib/dom.js";
import { rememberGame } from "../../web/lib/last-game.js";

const [{ dataset }] = all(document, "[data-article]");
const places = all(document, "[data-exhibit]");
const tables = places.filter((place) => exhibitIn(place).kind === "table");
const finish = () => markFinished(dataset.article ?? "");

if (dataset.game) rememberGame(dataset.game);
keepShowingFinished();
if (tables.length) {
  await showExhibit(tables[0], { share: true, onPlayed: finish });
  await new Promise((resolve) => setTimeout(resolve)); // The first table need not wait for the others to be laid out.
} else finish();
for (const place of places) if (place !== tables[0]) showExhibit(place, { share: true });
