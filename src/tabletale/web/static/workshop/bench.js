/** One pack on the bench: what is known of it, what can be done with it, and its tabs. */

import { hostKey } from "../lib/api.js";
import { art, setArtSource } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { themed } from "../lobby/boxes.js";
import { problemLine, redraw } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { addPictures, isPicture } from "./files.js";
import { bringIn } from "./importing.js";
import { openMore, openPrinting, sendAsOneFile } from "./outputs.js";
import { placard, portrait } from "./parts.js";
import { addressOf, routeOf } from "./places.js";
import { openPlaytest } from "./playtest.js";
import { TABS } from "./tabs.js";
import { kindOf, standing } from "./words.js";

/** @import { Box } from "../lib/types.js" */
/** @import { Tab } from "./tabs.js" */
/** @import { Pack, Proofs, Spot } from "./types.js" */

export class Bench {
  element = el("div", { class: "bench" });
  /** What the tabs want to find as they left it: a search, a page, a file. @type {Record<string, any>} */
  memory = {};
  /** The open tab may set this, to hear that the pack has changed. @type {(() => unknown) | undefined} */
  onchange;
  /** And this, to save its work before anything else happens. @type {(() => Promise<boolean>) | undefined} */
  onleave;

  #boxes;
  #tab = TABS[0];
  /** @type {Tab[]} */
  #shown = [];
  #refusals = problemLine();
  #head = el("section", { class: "bench-head" });
  #tabs = el("nav", { class: "index-tabs", "aria-label": "Parts of the pack" });
  #sheet = el("section", { class: "paper bench-sheet" });

  /**
   * @param {string} folder
   * @param {Box[]} boxes
   */
  static async open(folder, boxes) {
    return new Bench(await fetchPack(routeOf(folder)), boxes);
  }

  /**
   * @param {{pack: Pack, proofs: Proofs}} known
   * @param {Box[]} boxes
   */
  constructor({ pack, proofs }, boxes) {
    this.pack = pack;
    this.proofs = proofs;
    this.path = routeOf(pack.folder);
    this.#boxes = boxes;
    this.element.append(this.#head, this.#refusals.line, this.#tabs, this.#sheet);
  }

  get box() {
    return this.#boxes.find(({ id }) => id === this.pack.game);
  }

  /** @param {string | null} id With none, the tab that most wants looking at. */
  turnTo(id) {
    const { errors, notes, from_sheet } = this.pack;
    const wanted = id ?? (errors || notes.length ? "problems" : from_sheet && "cards");
    const shown = this.#shownTabs();
    this.#tab = shown.find((tab) => tab.id === wanted) ?? (id ? problems() : shown[0]);
    this.onchange = this.onleave = undefined;
    this.#drawFrame();
    this.#sheet.ariaLabel = this.#tab.name;
    redraw(this.#sheet, this.#hasAny(this.#tab) ? this.#tab.draw(this) : this.#nothingToShow());
  }

  /** Whether all that was typed is saved, so that something else can begin. */
  async putDown() {
    return (await this.onleave?.()) ?? true;
  }

  /**
   * Do something with the pack as it is saved, and show any refusal.
   * @param {() => unknown} job
   */
  attempt(job) {
    return this.#refusals.attempt(async () => (await this.putDown()) && job());
  }

  /** Show the pack as it is now, if it has changed. */
  async catchUp() {
    const { revision } = await asHost("GET", `${this.path}/revision`);
    if (revision !== this.pack.revision) await this.reload();
  }

  async reload() {
    Object.assign(this, await fetchPack(this.path));
    if (this.#tab.live) return this.turnTo(this.#tab.id);
    this.#drawFrame();
    await this.onchange?.();
  }

  /** @param {File[]} files Pictures alone join this pack. Anything else is brought in as it is anywhere. */
  take(files) {
    return this.attempt(async () => {
      await (files.every(isPicture) ? addPictures(this, files) : bringIn(files));
      await this.reload();
      if (files.every(isPicture)) location.hash = addressOf(this.pack.folder, "files");
    });
  }

  /**
   * Where a thing is written, if that is in this pack.
   * @param {string} name
   * @param {string} [kind] Decides between things of one name.
   * @returns {Spot | null | undefined}
   */
  spotOf(name, kind = "") {
    const holders = [this.proofs.spots[kind] ?? {}, ...Object.values(this.proofs.spots)];
    return holders.find((spots) => Object.hasOwn(spots, name))?.[name];
  }

  /** @param {Spot} spot */
  edit(spot) {
    this.memory.spot = spot;
    location.hash = addressOf(this.pack.folder, "files");
  }

  /** @param {string} page */
  readAt(page) {
    this.memory.page = page;
    location.hash = addressOf(this.pack.folder, "book");
  }

  /** @param {Tab} tab */
  #hasAny({ when }) {
    return !when || when(this);
  }

  /** One slip of the pen does not take tabs away. */
  #shownTabs() {
    this.#shown = TABS.filter((tab) => this.#hasAny(tab) || (this.pack.errors && this.#shown.includes(tab)));
    return this.#shown;
  }

  #nothingToShow() {
    const way = el(
      "a",
      { class: "go", href: addressOf(this.pack.folder, "problems") },
      "Show me",
      icon("arrow"),
    );
    return placard("🔍", "Something needs mending first", way);
  }

  #drawFrame() {
    const { pack, box } = this;
    const address = (/** @type {string} */ name) =>
      `${this.path}/art/${encodeURIComponent(name)}?${pack.revision}`;
    setArtSource({ address, token: hostKey() });
    if (box) themed(box, this.element);
    /** @type {(name: string, sign: Parameters<typeof icon>[0], job: (bench: Bench) => unknown) => HTMLElement} */
    const tool = (name, sign, job) =>
      el(
        "button",
        {
          class: sign === "play" ? "go" : "btn",
          "data-keep": name,
          onclick: () => this.attempt(() => job(this)),
        },
        icon(sign),
        name,
      );
    redraw(
      this.#head,
      portrait(pack, box),
      el(
        "div",
        { class: "bench-name on-mat" },
        el("span", { class: "label" }, kindOf(pack, box)),
        el("h2", null, pack.name),
        el("span", { role: "status" }, standing(pack)),
      ),
      el(
        "div",
        { class: "bench-tools" },
        tool("Print", "printer", openPrinting),
        tool("Send", "download", sendAsOneFile),
        tool("More", "menu", openMore),
        box && !pack.library && tool("Playtest", "play", openPlaytest),
      ),
    );
    redraw(
      this.#tabs,
      this.#shownTabs().map((tab) => this.#indexTab(tab)),
    );
  }

  /** @param {Tab} tab */
  #indexTab(tab) {
    const { folder, errors, warnings } = this.pack;
    const count = tab === problems() ? errors + warnings : 0;
    return el(
      "a",
      { href: addressOf(folder, tab.id), "aria-current": tab === this.#tab, "data-keep": tab.id },
      art(tab.art),
      tab.name,
      count > 0 && el("span", { class: ["tag", errors ? "is-bad" : "is-now"] }, count),
    );
  }
}

function problems() {
  return TABS.filter(({ id }) => id === "problems")[0];
}

/**
 * @param {string} path
 * @returns {Promise<{pack: Pack, proofs: Proofs}>}
 */
async function fetchPack(path) {
  const pack = await asHost("GET", path);
  return { pack, proofs: await asHost("GET", `${path}/proofs`) };
}
