/** The URL's fragment says which pack and which tab are open, so Back and reloading both work. */

export function currentRoute() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  return { pack: fragment.get("pack"), tab: fragment.get("tab") };
}

/**
 * @param {string} pack
 * @param {string} [tab]
 */
export function hashFor(pack, tab) {
  return `#${new URLSearchParams(tab ? { pack, tab } : { pack })}`;
}

/** @param {string} pack */
export function workshopUrl(pack) {
  return `/workshop${hashFor(pack)}`;
}

/** @param {string} pack */
export function apiPath(pack) {
  return `/api/workshop/packs/${encodeURIComponent(pack)}`;
}
