/** Wording and searching text. */

/**
 * One of two whole messages, by a count, which takes the place of `#`.
 *
 *     plural(errors, "There is # problem.", "There are # problems.")
 *
 * @param {number} count
 * @param {string} one
 * @param {string} other
 */
export function plural(count, one, other) {
  return (count === 1 ? one : other).replace("#", count.toLocaleString("en"));
}

/** @param {string} text Left as it is if it begins like "iPhone". */
export function capitalize(text) {
  return /^.\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "A, B and C", or for a long list, "A, B, C and 4 more".
 * @param {string[]} names
 */
export function shortList(names) {
  const some = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return new Intl.ListFormat("en-GB").format(some);
}

/**
 * Whether any of these texts contains the query, whatever the case and accents.
 * @param {string} query
 * @param {...(string | undefined)} texts
 */
export function matches(query, ...texts) {
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(texts.join("\n")).includes(plain(query.trim()));
}
