// Share, on a notebook's table. It has the plain pages' dialog, whose links open beside the notebook.

import { all } from "../lib/dom.js";
import { arrival } from "../lib/fetching.js";
import { HOT_SEAT } from "../lib/players.js";

export function offerSharing() {
  addEventListener("foxfire-share", async (event) => {
    const { record, is_hot_seat: isHotSeat } = /** @type {CustomEvent} */ (event).detail;
    const { shareOnce } = await arrival(import("../lib/share.js"));
    const dialog = await shareOnce(record, isHotSeat ? { opponent: HOT_SEAT, seat: 0 } : undefined);
    for (const link of all(dialog, "a")) link.setAttribute("target", "_blank");
  });
}
