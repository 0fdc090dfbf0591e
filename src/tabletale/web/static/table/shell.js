/** Lays the table out: the rail, the regions, whatever is held up over them, and the prompt bar. */

import { find } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { speak } from "../panels/voice.js";
import { aiming } from "./aiming.js";
import { bar } from "./bar.js";
import { Focus } from "./focus.js";
import { readsAloud } from "./narrator.js";
import { celebration, followCampaign } from "./outcome.js";
import { caption, heldUp, notices, shownPicture } from "./overlays.js";
import { rail } from "./rail.js";
import { realDice } from "./real-dice.js";
import { noteVisit } from "./recap.js";
import { Regions } from "./regions.js";
import { SCREEN } from "./seats.js";
import { coverForPassing } from "./switcher.js";
import { tray } from "./tray.js";

/** @import { Update, View } from "../lib/types.js" */
/** @import { Scene } from "../widgets/widget.js" */
/** @import { Table } from "./table.js" */

/** The screens with room for the stage or the side but not both, as in css/small-screens.css. */
const ONE_AT_A_TIME = "(max-width: 600px), (max-height: 500px)";

export class Shell {
  regions = new Regions();
  #focus = new Focus();
  /** Whether somebody has asked to see the region that the game does not lead with. */
  #flipped = false;
  /** @type {string | undefined} The choice whose card has been scrolled into sight. */
  #revealed;
  /** @type {Table | undefined} */
  #table;

  constructor() {
    addEventListener("pointerdown", () => this.#table?.playback.skip());
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog")) return;
      this.#table?.playback.skip();
      this.#table?.selection.cancel();
    });
  }

  /** @param {View} view */
  showsSide(view) {
    return view.lead === "side" || !view.stage?.length || !matchMedia(ONE_AT_A_TIME).matches;
  }

  /**
   * What happens once for an update, however often it is drawn.
   * @param {Table} table
   * @param {Update} before
   */
  arrive(table, before) {
    const { view, table: info } = table.update;
    if (view.lead !== before.view.lead) this.#flipped = false;
    if (view.private && info.seat !== before.table.seat) coverForPassing(info);
    if (readsAloud() && view.prompt.title !== before.view.prompt.title) speak(view.prompt.title);
    followCampaign(table, before);
    noteVisit(info.id);
    document.title = `${view.prompt.title} · ${table.box.name}`;
  }

  /** @param {Table} table */
  draw(table) {
    this.#table = table;
    const { view, outcome, revision, table: info } = table.update;
    const scene = sceneOf(table);
    const lead = (view.lead === "side") !== this.#flipped ? "side" : "stage";
    const flip = () => {
      this.#flipped = !this.#flipped;
      this.draw(table);
    };
    const ended = outcome && !table.playback.ahead;
    const cover = ended ? celebration(table, outcome) : (realDice(table) ?? tray(table, scene));
    const settled = !table.busy && !table.playback.ahead;

    this.#focus.before();
    Object.assign(document.body.dataset, {
      lead,
      flipped: this.#flipped,
      revision,
      settled,
      seat: info.seat,
      ended: Boolean(ended),
    });
    patch(find("#rail"), rail(table));
    patch(find("#bar"), bar(table, { lead, flip }));
    this.regions.show(view, scene);
    patch(find("#cover"), cover);
    patch(find("#held-up"), heldUp(table) ?? shownPicture(table));
    patch(find("#notices"), notices(table), caption(table));
    for (const covered of ["#stage", "#side"]) find(covered).inert = Boolean(cover);
    const choice = table.selection.choice?.id;
    if (choice !== this.#revealed)
      document.querySelector(".card.is-picked")?.scrollIntoView({ block: "nearest" });
    this.#revealed = choice;
    this.#focus.after(table);
  }
}

/**
 * @param {Table} table
 * @returns {Scene}
 */
function sceneOf(table) {
  const { selection, update, busy } = table;
  return {
    offered: (ids) => (selection.field ? undefined : selection.meaningOf(ids).offer?.label),
    tappable: (id) => selection.meaningOf([id]).action !== undefined,
    marks: busy ? new Map() : selection.marks,
    picked: selection.choice?.ids ?? [],
    preview: selection.choice?.action ? (selection.choice.preview ?? {}) : null,
    log: update.log,
    watching: update.table.seat === SCREEN,
    pick: (ids, at) => table.busy || selection.tap(ids, at),
    ...aiming(table),
    point: (place) => table.socket.point(place),
  };
}
