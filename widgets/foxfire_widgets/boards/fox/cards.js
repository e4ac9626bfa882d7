/** Fox's cards. Their colours and pictures are in the files of the same name. */
import { drawCard as drawSuitedCard } from "../tricks/card.js";

export const drawCard = drawSuitedCard;
