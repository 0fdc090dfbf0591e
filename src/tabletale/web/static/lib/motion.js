/** Whether to animate, and pauses that can be skipped. */

/** Whether events are acted out at all. Scripts that play as fast as they can turn it off. */
export function paced() {
  return localStorage.getItem("tabletale.pace") !== "0";
}

export function mayMove() {
  return paced() && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Wait, unless told to skip.
 * @param {number} milliseconds
 * @param {AbortSignal} skip
 * @returns {Promise<void>}
 */
export function pause(milliseconds, skip) {
  return new Promise((resolve) => {
    if (skip.aborted) return resolve();
    setTimeout(resolve, milliseconds);
    skip.addEventListener("abort", () => resolve(), { once: true });
  });
}
