// The first edition of Ashes, which is drawn as both editions are.
import { drawBoard as board, drawCard as card, drawDraft as draft, drawPiece as piece } from "../duel/table.js";
import { drawBothVersions, learnVersions as learn } from "../duel/versions.js";

export const drawBoard = board;
export const drawCard = card;
export const drawDraft = draft;
export const drawPiece = piece;
export const drawVersions = drawBothVersions;
export const learnVersions = learn;
