/** Lays the table out: the rail, the regions, whatever is held up over them, and the prompt bar. */

import { find } from "../lib/dom.js";
import { afterDrawing, patch } from "../lib/patch.js";
import { speak } from "../panels/voice.js";
import { closeCloseUps } from "../widgets/parts/close-up.js";
import { Banners, showRobotBadges } from "./banners.js";
import { bar } from "./bar.js";
import { Focus } from "./focus.js";
import { readsAloud } from "./narrator.js";
import { followCampaign } from "./onward.js";
import { celebration } from "./outcome.js";
import { caption, heldUp, notices, shownPicture } from "./overlays.js";
import { headline, rail } from "./rail.js";
import { realDice } from "./real-dice.js";
import { noteVisit } from "./recap.js";
import { Regions } from "./regions.js";
import { sceneOf } from "./scene.js";
import { coverSecrets } from "./switcher.js";
import { tray } from "./tray.js";
import { foldedHand } from "./verbs.js";

/** @import { Lead, Update, View } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** The screens with room for only one of the stage, the side and the hand, as in css/small-screens.css. */
const ONE_AT_A_TIME = "(max-width: 600px), (max-height: 500px)";
/** What may be picked out of sight. Widgets look after their own. */
const PICKED = "#cover .card:has(.is-picked), .others .is-picked";

export class Shell {
  regions = new Regions();
  #banners = new Banners();
  #focus = new Focus();
  /** @type {Lead | undefined} The region that somebody asked for, in place of the one that the game leads with. */
  #turnedTo;
  /** @type {string | undefined} The choice whose card or tile has been scrolled into sight. */
  #revealed;
  /** @type {Table | undefined} */
  #table;
  /** @type {{view?: View, layout?: string}} */
  #drawn = {};

  constructor() {
    addEventListener("pointerdown", () => this.#table?.playback.skip());
    addEventListener("resize", () => this.#table?.changed());
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog")) return;
      this.#table?.playback.skip();
      if (this.#table?.idea.open) this.#table.idea.close();
      else this.#table?.selection.cancel();
    });
  }

  /**
   * The widgets of a view that this screen has room to show.
   * @param {View} view
   */
  inSight(view) {
    const { lead = "stage", stage = [], side = [] } = view;
    const alone = stage.length > 0 && matchMedia(ONE_AT_A_TIME).matches;
    return alone ? view[lead] : [...stage, ...side];
  }

  /**
   * What happens once for an update, however often it is drawn.
   * @param {Table} table
   * @param {Update} before
   */
  arrive(table, before) {
    const { view, table: info } = table.update;
    // A new subtitle is a new round or a new place, which nobody should miss for reading a list.
    const moved = view.lead !== before.view.lead || view.subtitle !== before.view.subtitle;
    if (moved || info.seat !== before.table.seat) this.#turnedTo = undefined;
    if (info.seat !== before.table.seat) closeCloseUps();
    coverSecrets(table.update, before);
    if (readsAloud() && view.prompt.title !== before.view.prompt.title) speak(view.prompt.title);
    followCampaign(table, before);
    noteVisit(info.id);
    document.title = `${headline(table)} · ${table.box.name}`;
  }

  /** @param {Table} table */
  draw(table) {
    this.#table = table;
    const { view, outcome, revision, table: info } = table.update;
    const scene = sceneOf(table);
    const choice = table.selection.choice?.id;
    const newlyPicked = choice !== undefined && choice !== this.#revealed;
    this.#revealed = choice;
    // Once a card is picked from a hand that was opened for reading, what it does is seen on the stage.
    if (newlyPicked && this.#turnedTo === "hand") this.#turnedTo = undefined;
    const lead = [this.#turnedTo, view.lead].find((region) => region && view[region]?.length) ?? "stage";
    const turnTo = (/** @type {Lead} */ region) => {
      this.#turnedTo = region;
      this.draw(table);
    };
    const ended = outcome && !table.playback.ahead;
    const cover = ended ? celebration(table, outcome) : (realDice(table) ?? tray(table, scene));
    const settled = !table.busy && !table.playback.ahead;

    // A tap that changes neither the view nor its layout is painted sooner without what cannot be seen.
    const layout = [lead, Boolean(cover), table.idea.open, innerWidth, innerHeight].join();
    const unmoved = view === this.#drawn.view && layout === this.#drawn.layout;
    const unhurried = unmoved ? this.regions.outOfSight() : undefined;
    this.#drawn = { view, layout };

    this.#focus.before();
    Object.assign(document.body.dataset, {
      lead,
      flipped: lead !== (view.lead ?? "stage"),
      folds: Boolean(foldedHand(view)),
      revision,
      settled,
      seat: info.seat,
      ended: Boolean(ended),
    });
    patch(find("#rail"), rail(table));
    patch(find("#banners"), this.#banners.draw(table));
    patch(find("#bar"), bar(table, { lead, turnTo }));
    find("#bar").classList.toggle("is-urgent", Boolean(view.prompt.urgent) && !table.busy);
    this.regions.show(view, scene, unhurried);
    showRobotBadges(info.chairs);
    patch(find("#cover"), cover);
    patch(find("#held-up"), heldUp(table) ?? shownPicture(table));
    patch(find("#notices"), notices(table), caption(table));
    for (const covered of ["#stage", "#side", "#hand"]) find(covered).inert = Boolean(cover);
    const picked = newlyPicked && document.querySelector(PICKED);
    if (picked) afterDrawing(() => picked.scrollIntoView({ block: "nearest", inline: "nearest" }));
    this.#focus.after(table);
  }
}
