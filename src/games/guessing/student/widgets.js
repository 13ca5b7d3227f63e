// Two elements that keep their own drawing between one state and the next: a card, and the balance chart.

import { loadStyles } from "../../../pages/shared/dom.js";
import { createCard } from "../shared/cards.js";

/** @import { Suit } from "../shared/cards.js" */

const CHART_STYLES = new URL("../../../pages/shared/vendor/uPlot.min.css", import.meta.url);

/** `<playing-card suit="spades" .value=${7}>`. It lies face down for null, and turns when it gets a value. */
class PlayingCard extends HTMLElement {
  /** @type {ReturnType<typeof createCard> | undefined} */
  #card;

  /** @param {number | null} value */
  set value(value) {
    if (!this.#card) {
      this.#card = createCard(/** @type {Suit} */ (this.getAttribute("suit")));
      this.append(this.#card.element);
    }
    this.#card.show(value);
  }
}

/** `<balance-chart .history=${…} .unit=${…}>`. Its library is large, so it is fetched on first use. */
class BalanceChart extends HTMLElement {
  /** @type {Promise<{draw: (firstRound: number, balances: number[]) => void} | null> | undefined} */
  #chart;
  /** @type {{firstRound: number, balances: number[]} | null} */
  #history = null;

  /** @param {{firstRound: number, balances: number[]}} history */
  set history(history) {
    if (history === this.#history) return;
    this.#history = history;
    this.#draw();
  }

  /** @param {string} _unit A change of it changes the labels. */
  set unit(_unit) {
    this.#draw();
  }

  /** Draws the newest history, once the library is here. */
  async #draw() {
    const chart = await (this.#chart ??= this.#load());
    if (this.#history) chart?.draw(this.#history.firstRound, this.#history.balances);
  }

  /** Fetches the library. Without it the game plays on, and the chart still has its description. */
  async #load() {
    const library = import("../../../pages/shared/chart.js").catch(() => null);
    await (stylesLoaded ??= loadStyles([CHART_STYLES]));
    return (await library)?.createBalanceChart(this) ?? null;
  }
}

/** @type {Promise<void> | undefined} */
let stylesLoaded;

customElements.define("playing-card", PlayingCard);
customElements.define("balance-chart", BalanceChart);
