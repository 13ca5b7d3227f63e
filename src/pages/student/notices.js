// The server's own words to a seated player: holds and refusals.

import { byId, setText } from "../shared/dom.js";
import { listen } from "./dialogue.js";
import { setBanner } from "./screen.js";
import { unblock } from "./teacher.js";

/** Shows holds as they come and go, and keeps a refusal until the player's next move or the table's next round. */
export function startNotices() {
  listen({
    messages: {
      hold: ({ on, message }) => setBanner("hold", on ? message : null),
      dropped: ({ message }) => setBanner("refusal", message),
      table: clearRefusal,
      table_round: clearRefusal,
      table_card: () => setText("bet-error", ""),
      table_over: clearRefusal,
    },
    onSent: clearRefusal,
  });
}

/**
 * Says why a line was refused: beside the bet if one is being asked for, and otherwise in a banner.
 * @param {string} message
 */
export function showRefusal(message) {
  if (byId("guessing").hidden || byId("bet-form").hidden) setBanner("refusal", message);
  else setText("bet-error", message);
}

/** Takes down what a connection that is over had said. */
export function clearNotices() {
  setBanner("hold", null);
  unblock();
  clearRefusal();
}

/** Takes down the last refusal. */
function clearRefusal() {
  setBanner("refusal", null);
  setText("bet-error", "");
}
