/** The lobby's settings: a switch for each model that can be downloaded. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine } from "../panels/controls.js";
import { asHost, flip, keepWatch } from "../panels/network.js";

/** @import { ModelStatus } from "../lib/types.js" */

const PATH = "/api/host/models";
const GLANCE_MS = 500;

export function openSettings() {
  const { line, attempt } = problemLine();
  const list = el("ul", { class: "stack" });
  let isFetching = false;

  /** @param {ModelStatus[]} models */
  function show(models) {
    isFetching = models.some(({ state }) => state === "downloading" || state === "installing");
    const switchOf = (/** @type {ModelStatus} */ model) =>
      flip(model.title, model.state !== "off", (on) =>
        attempt(() => asHost("PUT", `${PATH}/${model.name}`, { on }).then(show)),
      );
    patch(
      list,
      models.map((model) => modelCard(model, switchOf(model))),
    );
  }
  const look = () => asHost("GET", PATH).then(show);

  const dialog = openDialog("Settings", list, line);
  attempt(look);
  keepWatch(dialog, async () => isFetching && look(), GLANCE_MS);
}

/**
 * @param {ModelStatus} model
 * @param {HTMLElement} toggle
 */
function modelCard({ name, art: picture, title, purpose, state, megabytes, progress, problem }, toggle) {
  const news = {
    off: `Switching it on downloads about ${megabytes} MB, once. After that it needs no internet.`,
    downloading: "Downloading the model. You can close this and play meanwhile.",
    installing: "Installing the program that runs the model. This can take a minute or two.",
    on: `It is ready. Switching it off deletes its ${megabytes} MB.`,
  };
  return el(
    "li",
    { class: "saved model", "data-key": name },
    art(picture),
    toggle,
    el("p", { class: "story" }, purpose),
    el("small", { role: "status" }, news[state]),
    state === "downloading" && el("progress", { "aria-label": title, max: 1, value: progress }),
    state === "installing" && el("progress", { "aria-label": title }),
    problem && el("p", { class: "problem", role: "alert" }, problem),
  );
}
