/** Fox's cards. Their colours and pictures are in the files of the same name. */
import { drawCard as drawSuitedCard } from "../tricks/card.js";

const PICTURED = ["Swan", "Fox", "Woodcutter", "Treasure", "Witch", "Monarch"];

/** @param {import("../tricks/card.js").Face} face */
export const drawCard = (face) => drawSuitedCard(face, PICTURED);
