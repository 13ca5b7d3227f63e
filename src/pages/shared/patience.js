// Giving up on a request that takes too long.

/**
 * A signal that aborts in time, as `AbortSignal.timeout` gives in newer browsers.
 * @param {number} millis
 */
export function giveUpAfter(millis) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), millis);
  return limit.signal;
}
