/** Things to look up, opened from the rail: a journal, a tracker. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { openCloseUp } from "../widgets/parts/close-up.js";
import { createWidget, loadWidgets } from "../widgets/registry.js";
import { sceneOf } from "./scene.js";

/** @import { Leaflet, Widget } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

const LEAFLETS = "leaflets";

/**
 * @param {Table} table
 * @param {Leaflet} leaflet
 */
export async function openLeaflet(table, { title }) {
  if (!table.socket.connected) table.say("That will open as soon as the table is back.");
  const { view } = await table.socket.look(LEAFLETS);
  const widgets = view.leaflets?.find((one) => one.title === title)?.widgets ?? [];
  await loadWidgets(widgets);
  const dialog = openCloseUp(title, sceneOf(table), (scene) => {
    const draw = (/** @type {Widget} */ data) => {
      const widget = createWidget(data.type);
      // A map measures itself, so it waits until the dialog is open.
      queueMicrotask(() => widget.show(data, scene));
      return widget;
    };
    return el("div", { class: "leaves" }, widgets.map(draw));
  });
  dialog.classList.add("is-wide");
}

/**
 * A button for each of a view's leaflets.
 * @param {Table} table
 */
export function leafletButtons(table) {
  return table.update.view.leaflets?.map((leaflet) =>
    el(
      "button",
      {
        class: "btn is-spare is-leaflet",
        "data-key": leaflet.title,
        "aria-label": leaflet.title,
        title: leaflet.title,
        onclick: () => openLeaflet(table, leaflet),
      },
      art(leaflet.art),
      el("span", null, leaflet.title),
    ),
  );
}
