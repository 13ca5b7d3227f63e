// A review's figure: the balance with its poor decisions marked, and what the best stakes would have made.

import { count, currency, money } from "../../../pages/shared/format.js";
import { html, when } from "../../../pages/student/draw/pieces.js";
import "./widgets.js";

/** @import { Review } from "../../../pages/student/protocol.js" */
/** @import { GameReview } from "./messages.js" */

/**
 * Draws the chart and its key.
 * @param {Review} told
 */
export function reviewFigure(told) {
  const review = /** @type {GameReview} */ (told);
  const { balances, best_balances: best, poor_rounds: poor } = review;
  const label =
    `You reached ${money(balances[balances.length - 1])}, with ${count(poor.length, "poor decision")}. ` +
    `The best stakes would have reached ${money(best[best.length - 1])}.`;
  return html`
    <figure>
      <balance-chart role="img" aria-label=${label} .review=${review} .unit=${currency()}></balance-chart>
      <figcaption class="chart-key">
        <span class="is-own">You</span>
        <span class="is-best">Best stakes</span>
        ${when(poor.length > 0, () => html`<span class="is-poor">Poor decision</span>`)}
      </figcaption>
    </figure>`;
}
