/** The address says which pack is on the bench and which tab is open, so Back and reloading both work. */

export function whereWeAre() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  return { pack: fragment.get("pack"), tab: fragment.get("tab") };
}

/**
 * @param {string} pack
 * @param {string} [tab]
 */
export function addressOf(pack, tab) {
  return `#${new URLSearchParams(tab ? { pack, tab } : { pack })}`;
}

/** @param {string} pack The way back to it from a playtest. */
export function benchOf(pack) {
  return `/workshop${addressOf(pack)}`;
}

/** @param {string} pack */
export function routeOf(pack) {
  return `/api/workshop/packs/${encodeURIComponent(pack)}`;
}
