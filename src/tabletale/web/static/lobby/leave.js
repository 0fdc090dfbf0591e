/**
 * Go to another page. The promise never settles, so that whatever awaits it stays busy while that page
 * loads, and a second tap cannot lay a second table or seat a second latecomer.
 * @param {string} address
 * @returns {Promise<never>}
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise(() => {});
}
