/** A long job: how far it has got, a way to stop it, and what came of it. */

import { hostKey, Refused, send } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { asHost } from "../panels/network.js";

/**
 * Run a job, showing it in `where`. Gives its result, or null if it failed or was stopped with nothing to
 * show. A failure stays in `where`. Taking `where` off the page ends the job.
 * @param {HTMLElement} where
 * @param {string} doing
 * @param {string} path
 * @param {unknown} body
 * @returns {Promise<any>}
 */
export async function runJob(where, doing, path, body) {
  const hangUp = new AbortController();
  const bar = el("progress", { "aria-label": doing });
  const count = el("small");
  let id = "";
  const stop = el("button", { class: "btn" }, icon("close"), "Stop");
  stop.onclick = () => {
    stop.disabled = true;
    // Asked nicely, it may still hand over what it has.
    if (id) asHost("DELETE", `/api/workshop/jobs/${id}`).catch(() => hangUp.abort());
    else hangUp.abort();
  };
  const words = el("div", { class: "grow" }, el("b", { role: "status" }, `${doing}…`), bar, count);
  where.replaceChildren(el("div", { class: "job" }, words, stop));
  where.scrollIntoView({ block: "nearest" });
  try {
    const response = await send("POST", path, { token: hostKey(), body, signal: hangUp.signal });
    for await (const event of events(response)) {
      if (event.error) throw new Refused(422, event.error);
      if ("result" in event) {
        where.replaceChildren();
        return event.result;
      }
      id = event.job;
      if (!bar.isConnected) hangUp.abort();
      if (event.of) {
        Object.assign(bar, { max: event.of, value: event.done });
        count.textContent = `${event.done.toLocaleString("en")} of ${event.of.toLocaleString("en")}`;
      }
    }
    throw new Refused(0, "Tabletale stopped answering before that was finished. Please try again.");
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (hangUp.signal.aborted) where.replaceChildren();
    else where.replaceChildren(el("p", { class: "problem", role: "alert" }, error.message));
    return null;
  }
}

/**
 * They end early if the connection is lost.
 * @param {Response} response
 */
async function* events(response) {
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
