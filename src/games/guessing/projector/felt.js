// The markup of the live table's felt. An element with `data-steps` shows only in those steps.

import { html } from "../../../pages/shared/dom.js";
import { ON_HOLD } from "../shared/table.js";

/**
 * Makes the felt, around the pieces that draw themselves.
 * @param {{ownCard: HTMLElement, otherCard: HTMLElement, clock: HTMLElement}} pieces
 */
export function createFelt({ ownCard, otherCard, clock }) {
  const head = html(
    "div",
    { class: "felt-head" },
    html("h2", { id: "table-heading" }),
    html("p", { id: "table-round" }),
  );
  const hold = html("p", { id: "table-hold", role: "alert", hidden: "" }, ON_HOLD);
  const play = html(
    "div",
    { class: "play", "data-steps": "starting betting guessing reveal" },
    html(
      "div",
      { class: "hands" },
      hand(ownCard, "Your card", "own-card"),
      hand(otherCard, "Computer", "other-card"),
    ),
    besideTheCards(clock),
  );
  const podium = html("div", { id: "podium", "data-steps": "podium" });
  const accurate = html("div", { id: "accurate", "data-steps": "podium" });
  const content = html("div", {}, head, hold, play, podium, accurate, proof());
  return html("section", { class: "felt", "aria-labelledby": "table-heading" }, content);
}

/**
 * A card over its caption.
 * @param {HTMLElement} card
 * @param {string} owner
 * @param {string} captionId
 */
function hand(card, owner, captionId) {
  return html("figure", {}, card, html("figcaption", {}, `${owner} `, html("b", { id: captionId })));
}

/**
 * What each step shows beside the cards.
 * @param {HTMLElement} clock
 */
function besideTheCards(clock) {
  return html(
    "div",
    { class: "beside" },
    html("p", { id: "table-plan", "data-steps": "starting" }),
    clock,
    html("p", { "data-steps": "betting guessing" }, html("b", { id: "answered" }), " have answered"),
    html("div", { id: "split", "data-steps": "reveal" }),
    html("div", { id: "movers", "data-steps": "reveal" }),
  );
}

/** The hash and the seed, by which anyone can check the deal. They show when asked for. */
function proof() {
  const figures = html(
    "dl",
    {},
    html("dt", {}, "Hash"),
    html("dd", {}, html("code", { id: "table-hash" })),
    html("dt", {}, "Seed"),
    html("dd", {}, html("code", { id: "table-seed" })),
  );
  const summary = html("summary", {}, "Check the deal");
  return html("details", { id: "table-proof", class: "proof", "data-steps": "podium" }, summary, figures);
}
