// The page of one rule. Its text is already in the HTML; this adds the table.

import { showExhibit } from "../shared/exhibits.js";
import { all } from "../../web/lib/dom.js";
import { rememberGame } from "../../web/lib/last-game.js";
import { keepShowingFinished } from "../../web/lib/progress.js";

rememberGame(all(document, "[data-game]")[0].dataset.game ?? "");
keepShowingFinished();
for (const place of all(document, "[data-exhibit]")) showExhibit(place, { share: true });
