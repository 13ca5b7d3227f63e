// A screen that is a picture of some data, shrunk until it fits.

import { html } from "../shared/dom.js";
import { currency } from "../shared/format.js";
import { redraw } from "../shared/redraw.js";
import { shrinkToFit } from "./fit.js";

/** @import { Display } from "./part.js" */
/** @import { View } from "./view.js" */

/**
 * Makes such a screen. Its stylesheet can size text by `--scale`.
 * @template Data
 * @param {string} id Also its class.
 * @param {(view: View) => Data | null} dataOf Gives null when it has nothing to show.
 * @param {(data: Data) => Node[]} draw
 * @returns {Display}
 */
export function createExhibit(id, dataOf, draw) {
  const element = html("section", { id, class: `panel ${id}` });
  return {
    element,
    wanted: (view) => dataOf(view) !== null,
    draw(view) {
      const data = dataOf(view);
      if (data === null) return;
      redraw(element, [data, currency()], () => draw(data));
      shrinkToFit(element);
    },
  };
}
