/** One open pack: its data, its toolbar and its tabs. After any change of state, `draw` patches all of it. */

import { hostKey } from "../lib/api.js";
import { art, setArtSource } from "../lib/art.js";
import { el, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { themed } from "../lobby/boxes.js";
import { problemLine } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { addPictures, isPicture } from "./files.js";
import { importFiles } from "./importing.js";
import { openMore, openPrinting, sendAsOneFile } from "./outputs.js";
import { emptyState, packPicture } from "./parts.js";
import { openPlaytest } from "./playtest.js";
import { apiPath, hashFor } from "./routes.js";
import { kindOf, statusTag } from "./status.js";
import { PROBLEMS_TAB, TABS } from "./tabs.js";

/** @import { Box } from "../lib/types.js" */
/** @import { Tab } from "./tabs.js" */
/** @import { Pack, Preview, Spot } from "./types.js" */

export class Workspace {
  element = persistent(el("div", { class: "workspace" }));
  /** What the tabs keep while the pack is open: a search, a page, a file. @type {Record<string, any>} */
  state = {};

  #boxes;
  #tab = TABS[0];
  /** @type {Tab[]} */
  #visible = [];
  #errors = problemLine();

  /**
   * @param {string} folder
   * @param {Box[]} boxes
   */
  static async open(folder, boxes) {
    return new Workspace(await fetchPack(apiPath(folder)), boxes);
  }

  /**
   * @param {{pack: Pack, preview: Preview}} fetched
   * @param {Box[]} boxes
   */
  constructor({ pack, preview }, boxes) {
    this.pack = pack;
    this.preview = preview;
    this.path = apiPath(pack.folder);
    this.#boxes = boxes;
  }

  get box() {
    return this.#boxes.find(({ id }) => id === this.pack.game);
  }

  /** @param {string | null} id With none, the tab that most needs looking at. */
  showTab(id) {
    const { errors, notes, from_sheet } = this.pack;
    const wanted = id ?? (errors || notes.length ? "problems" : from_sheet && "cards");
    const visible = this.#visibleTabs();
    this.#tab = visible.find((tab) => tab.id === wanted) ?? (id ? PROBLEMS_TAB : visible[0]);
    this.draw();
    return this.#hasContent(this.#tab) && this.#tab.load?.(this);
  }

  /**
   * Change part of the state, and draw.
   * @template {object} Part
   * @param {Part} part
   * @param {Partial<Part>} changes
   */
  update(part, changes) {
    Object.assign(part, changes);
    this.draw();
  }

  draw() {
    // An answer may come after the designer has left, when the page's pictures are another pack's.
    if (!this.element.isConnected) return;
    const { pack, box } = this;
    const address = (/** @type {string} */ name) =>
      `${this.path}/art/${encodeURIComponent(name)}?${pack.revision}`;
    setArtSource({ address, token: hostKey() });
    if (box) themed(box, this.element);
    const tab = this.#tab;
    patch(
      this.element,
      this.#header(),
      this.#errors.line,
      el(
        "nav",
        { class: "index-tabs", "aria-label": "Parts of the pack" },
        this.#visibleTabs().map((each) => this.#tabLink(each)),
      ),
      el(
        "section",
        { class: "paper workspace-sheet", "aria-label": tab.name, "data-key": tab.id },
        this.#hasContent(tab) ? tab.draw(this) : this.#needsMending(),
      ),
    );
    if (this.#hasContent(tab)) tab.drawn?.(this);
  }

  /** Save what was typed. False if some of it could not be saved. */
  async save() {
    return (await this.#tab.save?.(this)) ?? true;
  }

  /**
   * Save, then run a job, and show any refusal.
   * @param {() => unknown} job
   */
  attempt(job) {
    return this.#errors.attempt(async () => (await this.save()) && job());
  }

  async reloadIfChanged() {
    const { revision } = await asHost("GET", `${this.path}/revision`);
    if (revision !== this.pack.revision) await this.reload();
  }

  async reload() {
    Object.assign(this, await fetchPack(this.path));
    await this.showTab(this.#tab.id);
  }

  /** @param {File[]} files Pictures alone join this pack. Anything else is imported. */
  addFiles(files) {
    return this.attempt(async () => {
      await (files.every(isPicture) ? addPictures(this, files) : importFiles(files));
      await this.reload();
      if (files.every(isPicture)) location.hash = hashFor(this.pack.folder, "files");
    });
  }

  /**
   * The file and line where a thing is written, if that is in this pack.
   * @param {string} name
   * @param {string} [kind] Decides between things of one name.
   * @returns {Spot | null | undefined}
   */
  spotOf(name, kind = "") {
    const holders = [this.preview.spots[kind] ?? {}, ...Object.values(this.preview.spots)];
    return holders.find((spots) => Object.hasOwn(spots, name))?.[name];
  }

  /** @param {Spot} spot */
  editAt(spot) {
    this.state.spot = spot;
    location.hash = hashFor(this.pack.folder, "files");
  }

  /** @param {string} page */
  showPage(page) {
    this.state.book = { ...this.state.book, page, list: undefined };
    location.hash = hashFor(this.pack.folder, "book");
  }

  /** @param {Tab} tab */
  #hasContent({ when }) {
    return !when || when(this);
  }

  /** A typo can leave a pack with nothing to show, so no tab goes while there are errors. */
  #visibleTabs() {
    const stays = (/** @type {Tab} */ tab) => this.pack.errors && this.#visible.includes(tab);
    this.#visible = TABS.filter((tab) => this.#hasContent(tab) || stays(tab));
    return this.#visible;
  }

  #needsMending() {
    const link = el(
      "a",
      { class: "go", href: hashFor(this.pack.folder, "problems") },
      "Show me",
      icon("arrow"),
    );
    return emptyState("🔍", "Something needs mending first", link);
  }

  #header() {
    const { pack, box } = this;
    /** @type {(name: string, sign: Parameters<typeof icon>[0], job: (workspace: Workspace) => unknown) => HTMLElement} */
    const tool = (name, sign, job) =>
      el(
        "button",
        { class: sign === "play" ? "go" : "btn", onclick: () => this.attempt(() => job(this)) },
        icon(sign),
        name,
      );
    return el(
      "section",
      { class: "workspace-head" },
      packPicture(pack, box),
      el(
        "div",
        { class: "workspace-name on-mat" },
        el("span", { class: "label" }, kindOf(pack, box)),
        el("h2", null, pack.name),
        el("span", { role: "status" }, statusTag(pack)),
      ),
      el(
        "div",
        { class: "workspace-tools" },
        tool("Print", "printer", openPrinting),
        tool("Send", "download", sendAsOneFile),
        tool("More", "menu", openMore),
        box && !pack.library && tool("Playtest", "play", openPlaytest),
      ),
    );
  }

  /** @param {Tab} tab */
  #tabLink(tab) {
    const { folder, errors, warnings } = this.pack;
    const count = tab === PROBLEMS_TAB ? errors + warnings : 0;
    return el(
      "a",
      { href: hashFor(folder, tab.id), "aria-current": tab === this.#tab, "data-key": tab.id },
      art(tab.art),
      tab.name,
      count > 0 && el("span", { class: ["tag", errors ? "is-bad" : "is-now"] }, count),
    );
  }
}

/**
 * @param {string} path
 * @returns {Promise<{pack: Pack, preview: Preview}>}
 */
async function fetchPack(path) {
  const pack = await asHost("GET", path);
  return { pack, preview: await asHost("GET", `${path}/preview`) };
}
