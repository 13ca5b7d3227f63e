// Helping students to arrive: which address they are given, and what to try if none comes.

import { all, byId, onPress } from "../shared/dom.js";
import { redraw, retext } from "../shared/redraw.js";
import { order } from "./orders.js";
import { onClassChange, watch } from "./state.js";

/** @import { ClassState } from "./state.js" */

const PATIENCE_MS = 90_000;
/** The menu's value for leaving the choice to the server. */
const AUTOMATIC = "";

/** @type {number | null} When the wait for the first student began. Null once it is over, or dismissed. */
let waitingSince = Date.now();

/** Wires up the menus of addresses, and the advice. */
export function startArrivals() {
  for (const label of all("[data-addresses]")) startMenu(label);
  watch(drawAdvice);
  onClassChange(() => (waitingSince = Date.now()));
  onPress(byId("nobody-noted"), () => {
    waitingSince = null;
    byId("nobody").hidden = true;
  });
}

/**
 * Keeps a menu of addresses up to date. It shows only when there is a choice.
 * @param {HTMLElement} label
 */
function startMenu(label) {
  const [menu] = label.getElementsByTagName("select");
  menu.addEventListener("change", async () => {
    const isTaken = await order("pick_address", { host: menu.value === AUTOMATIC ? null : menu.value });
    if (!isTaken) for (const option of menu.options) option.selected = option.defaultSelected;
  });
  watch(({ networks, picked_address: picked }) => {
    const option = (/** @type {string} */ text, /** @type {string} */ host) => {
      const isPicked = host === (picked ?? AUTOMATIC);
      return new Option(text, host, isPicked, isPicked);
    };
    label.hidden = networks.length < 2;
    redraw(menu, [networks, picked], () => [
      option("Automatic", AUTOMATIC),
      ...networks.map((network) => option(`${network.host} on ${network.interface}`, network.host)),
    ]);
  });
}

/**
 * Says what to try, if nobody has been on or has played in this lesson.
 * @param {ClassState} state
 */
function drawAdvice({ connected, players, waiting, joining }) {
  const hasPlayed = players.some(({ results }) => Object.values(results).some(Boolean));
  if (connected > 0 || waiting.length > 0 || hasPlayed) waitingSince = null;
  byId("nobody").hidden = waitingSince === null || Date.now() - waitingSince < PATIENCE_MS;
  retext(byId("nobody-address"), joining.url ?? joining.nc ?? "");
}
