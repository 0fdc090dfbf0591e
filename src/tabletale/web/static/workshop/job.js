/** A long job: how far it has got, a way to stop it, and what came of it. */

import { hostKey, Refused, send } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { asHost } from "../panels/network.js";

/**
 * Run a job, showing it in `where`. Gives its result, or null if it failed or was stopped with nothing to
 * show. A failure stays in `where`. Taking `where` off the page ends the job, unless it is `lasting`.
 * @param {HTMLElement} where
 * @param {string} doing
 * @param {string} path
 * @param {unknown} body
 * @param {{lasting?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function runJob(where, doing, path, body, { lasting = false } = {}) {
  const request = new AbortController();
  let [id, done, total, stopping] = ["", 0, 0, false];
  const stop = () => {
    stopping = true;
    draw();
    // Stopped by the server, it may still give what it has so far.
    if (id) asHost("DELETE", `/api/workshop/jobs/${id}`).catch(() => request.abort());
    else request.abort();
  };
  const draw = () => {
    const progress = el(
      "div",
      { class: "grow" },
      el("b", { role: "status" }, `${doing}…`),
      el("progress", { "aria-label": doing, ...(total > 0 && { max: total, value: done }) }),
      el("small", null, total > 0 && `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`),
    );
    const button = el("button", { class: "btn", disabled: stopping, onclick: stop }, icon("close"), "Stop");
    patch(where, el("div", { class: "job" }, progress, button));
  };
  draw();
  where.scrollIntoView({ block: "nearest" });
  try {
    const response = await send("POST", path, { token: hostKey(), body, signal: request.signal });
    for await (const event of events(response)) {
      if (event.error) throw new Refused(422, event.error);
      if ("result" in event) {
        patch(where);
        return event.result;
      }
      id = event.job;
      if (!(lasting || where.isConnected)) request.abort();
      if (event.of) [done, total] = [event.done, event.of];
      draw();
    }
    throw new Refused(0, "Tabletale stopped answering before that was finished. Please try again.");
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (request.signal.aborted) patch(where);
    else patch(where, el("p", { class: "problem", role: "alert" }, error.message));
    return null;
  }
}

/**
 * They end early if the connection is lost.
 * @param {Response} response
 */
export async function* events(response) {
  const reader = /** @type {ReadableStream} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unfinished = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) yield JSON.parse(line.slice("data:".length));
  }
}
