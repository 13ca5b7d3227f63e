// The live standings, for whichever game is showing.

import { byId, html } from "../shared/dom.js";
import { ranking } from "../shared/ranking.js";
import { command, listen } from "./dialogue.js";
import { visit } from "./memory.js";

/** @type {import("../shared/protocol.js").Messages["top"] | null} */
let top = null;

/** Asks for the standings at each sign-in. After that the server sends the changes. */
export function startStandings() {
  listen({
    messages: {
      welcome: () => command("/top"),
      top(message) {
        top = message;
        draw();
      },
      game: draw,
      board: draw,
      lesson: draw,
    },
  });
  draw();
}

/** Lists the people, then any bots. */
function draw() {
  const list = byId("standings");
  if (!top) return list.replaceChildren(html("p", { class: "muted" }, "They show while you play."));
  if (top.hidden) return list.replaceChildren(html("p", { class: "muted" }, "Your teacher has hidden the standings."));
  const { game } = visit;
  list.replaceChildren(ranking(game, top.people[game]));
  if (top.bots[game].length > 0) list.append(html("h3", { class: "label" }, "Bots"), ranking(game, top.bots[game]));
  if (top.unranked) list.append(html("p", { class: "muted" }, "Guests are not ranked."));
}
