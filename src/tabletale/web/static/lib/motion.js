/** Whether to animate, how fast, and pauses that can be skipped. */

const SPEED = "tabletale.speed";
const TEMPOS = { slow: 1.7, usual: 1, quick: 0.5 };

/** @typedef {keyof typeof TEMPOS} Speed */

/** @returns {Speed} This device's own. */
export function speed() {
  const stored = localStorage.getItem(SPEED);
  return stored === "slow" || stored === "quick" ? stored : "usual";
}

/** @param {Speed} chosen */
export function setSpeed(chosen) {
  localStorage.setItem(SPEED, chosen);
}

/** What the length of everything that is acted out is multiplied by. */
export function tempo() {
  return TEMPOS[speed()];
}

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
