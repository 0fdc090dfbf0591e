/** Applies what table/patches.py makes. */

/**
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (Array.isArray(patch)) {
    const [start, stop, before, after] = patch;
    return patch.length === 1 ? patch[0] : [...before, ...old.slice(start, stop), ...after];
  }
  const fresh = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, change] of Object.entries(patch)) {
    if (Array.isArray(change) && change.length === 0) delete fresh[key];
    else fresh[key] = patched(old[key], change);
  }
  return fresh;
}
