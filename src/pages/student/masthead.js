// The controls around the games: changing game, the rules, and the player's name and rejoin code.

import { all, byId, byIdAs, onPress, setText } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { command, listen, withdraw } from "./dialogue.js";
import { updateVisit, visit } from "./memory.js";
import { announce } from "./screen.js";
import { goTo } from "./seat.js";

/** @type {import("../shared/protocol.js").Messages["game"] | null} */
let rules = null;

/** Wires up the masthead and its dialogs. */
export function startMasthead() {
  listen({
    messages: {
      welcome({ name, code }) {
        showPlayer();
        if (code !== null) announce(`Welcome, ${name}. Your rejoin code is ${code}. Write it down.`);
      },
      renamed({ name }) {
        showPlayer();
        announce(`Your name is now ${name}.`);
      },
      game(message) {
        rules = message;
        showRules();
      },
      lesson: showRules,
      table: makeWayForTable,
      board: ({ hash }) => setText("flip-hash", hash),
    },
  });
  for (const tab of all("[data-game]")) onPress(tab, () => goTo(tab.dataset.game === "flip" ? "flip" : "guessing"));
  onPress(byId("open-rules"), () => byIdAs("rules", HTMLDialogElement).showModal());
  onPress(byId("open-account"), () => {
    byId("quit").hidden = visit.farewell !== null;
    byIdAs("account", HTMLDialogElement).showModal();
  });
  onPress(byId("quit"), () => command("/quit"));
  onPress(byId("code-noted"), () => {
    updateVisit({ isCodeNoted: true });
    showPlayer();
    byId("open-account").focus();
    announce("Your code stays under this button for the rest of the visit.");
  });
  if (visit.farewell) showPlayer();
}

/** Closes any dialog, which would cover a step that is timed, and drops a quit that has not gone out. */
function makeWayForTable() {
  for (const id of ["rules", "account"]) byIdAs(id, HTMLDialogElement).close();
  withdraw("/quit");
}

/** Fills in the rules that this game started with. */
function showRules() {
  if (!rules) return;
  setText("game-hash", rules.hash);
  setText("rule-start", money(rules.start));
  setText("rule-step", money(rules.step));
  setText("rule-bank", money(rules.bank));
  setText("rule-limit", rules.round_limit ? `The game ends after ${count(rules.round_limit, "round")}.` : "");
  setText("round-limit", rules.round_limit ? ` of ${rules.round_limit}` : "");
}

/** Shows the player's name, and their code if this tab has been told it. */
function showPlayer() {
  for (const slot of all("[data-name]")) slot.textContent = visit.name;
  for (const slot of all("[data-code]")) slot.textContent = visit.code;
  byId("new-code").hidden = visit.code === null || visit.isCodeNoted;
  byId("code-known").hidden = visit.code === null;
  byId("code-unknown").hidden = visit.code !== null;
}
