// A player aid's button and pictures.

import { drawFigures } from "../tonight/figures.js";

document.getElementById("print")?.addEventListener("click", () => print());
await drawFigures();
