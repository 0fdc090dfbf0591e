/** Calls to the server, and the secrets that say who is calling. */

const HOST_KEY = "tabletale.key";

/** The server said no, or could not be reached (status 0). The message is a sentence for a person. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/** @typedef {{token?: string | null, body?: unknown, signal?: AbortSignal}} Call A Blob is sent as it is, any other body as JSON. */

/**
 * Call a route and give its JSON answer, or null if it has none.
 * @param {string} method
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function request(method, path, call) {
  const text = await (await send(method, path, call)).text();
  return text ? JSON.parse(text) : null;
}

/**
 * Fetch a file that needs a token, such as a picture or an export.
 * @param {string} path
 * @param {string | null} token
 */
export async function requestBlob(path, token) {
  return (await send("GET", path, { token })).blob();
}

/**
 * Call a route and give its answer unread.
 * @param {string} method
 * @param {string} path
 * @param {Call} [call]
 */
export async function send(method, path, { token, body, signal } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  const response = await fetch(path, {
    method,
    headers,
    signal,
    body: raw ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refused(
      0,
      "Tabletale is not answering. Is it still running, and is this device on its network?",
    );
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refused(response.status, answer.error ?? "Something went wrong. Please try again.");
}

/** The host's key, if this device has it. One that came in the address is kept. */
export function hostKey() {
  const fresh = takeFromAddress("key");
  if (fresh) keepHostKey(fresh);
  return localStorage.getItem(HOST_KEY);
}

/** @param {string | null} key Null forgets it. */
export function keepHostKey(key) {
  store(HOST_KEY, key);
}

/**
 * This device's pass for a table, if it has one. One that came in the address is kept.
 * @param {string} tableId
 */
export function passFor(tableId) {
  const fresh = takeFromAddress("token");
  if (fresh) keepPass(tableId, fresh);
  return localStorage.getItem(`tabletale.pass.${tableId}`);
}

/**
 * @param {string} tableId
 * @param {string | null} token Null forgets it.
 */
export function keepPass(tableId, token) {
  store(`tabletale.pass.${tableId}`, token);
}

/**
 * Take a value out of the address's fragment, so that no secret stays on screen or in the history.
 * @param {string} name
 */
export function takeFromAddress(name) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const value = fragment.get(name);
  if (value === null) return null;
  fragment.delete(name);
  const rest = fragment.toString();
  history.replaceState(history.state, "", location.pathname + location.search + (rest && `#${rest}`));
  return value;
}

/**
 * @param {string} name
 * @param {string | null} value
 */
function store(name, value) {
  if (value === null) localStorage.removeItem(name);
  else localStorage.setItem(name, value);
}
