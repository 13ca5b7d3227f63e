// The QR code, which a click or Q enlarges for the back of the room.

import { byId, byIdAs, onPress } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";

const dialog = byIdAs("large-qr", HTMLDialogElement);

/** Wires up the ways to enlarge the code and to put it back. */
export function startQr() {
  onPress(byId("enlarge-qr"), toggle);
  onPress(dialog, toggle);
  document.addEventListener("keydown", (event) => {
    // A keyboard with no Latin letters has the key by its position.
    const isQ = /^[a-z]$/i.test(event.key) ? /q/i.test(event.key) : event.code === "KeyQ";
    if (isQ && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) toggle();
  });
}

/**
 * Draws the code in both sizes.
 * @param {string | null} qr
 * @param {string | null} url
 */
export function drawQr(qr, url) {
  const source = qrSource(qr ?? "");
  byId("enlarge-qr").hidden = !qr;
  retext(byId("large-qr-url"), url ?? "");
  for (const id of ["qr", "large-qr-image"]) {
    const image = byIdAs(id, HTMLImageElement);
    if (qr && image.src !== source) image.src = source;
  }
}

/**
 * The code as an image's source.
 * @param {string} qr
 */
export function qrSource(qr) {
  return `data:image/svg+xml,${encodeURIComponent(qr)}`;
}

/** Enlarges the code if there is one, or puts it back. */
function toggle() {
  if (dialog.open) dialog.close();
  else if (!byId("enlarge-qr").hidden) dialog.showModal();
}
