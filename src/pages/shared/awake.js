// Keeping the screen on while a page is in view.

/** Holds a wake lock, where the browser has them. Hiding the page ends it, so it is renewed. */
export function keepScreenAwake() {
  let isHeld = false;
  const hold = async () => {
    if (isHeld || document.hidden) return;
    isHeld = true;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (lock) lock.onrelease = () => (isHeld = false);
    else isHeld = false;
  };
  document.addEventListener("visibilitychange", hold);
  // A browser may refuse until the page has been clicked.
  document.addEventListener("click", hold);
  hold();
}
