/** One open pack: its values, and the tab that is showing. After any change of state, `draw` patches all of it. */

import { hostKey, Refused } from "../lib/api.js";
import { setArtSource } from "../lib/art.js";
import { el, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { themed } from "../lobby/boxes.js";
import { problemLine } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { addPictures, isPicture } from "./files.js";
import { bar, rail, tabRow } from "./frame.js";
import { importFiles } from "./importing.js";
import { reveal } from "./maker/card.js";
import { Draft } from "./maker/draft.js";
import { Hardness } from "./maker/hardness.js";
import { Outbox } from "./maker/saving.js";
import { COVER, shelvesOf, stage, thingsOn } from "./maker/stage.js";
import { focusKeeper } from "./parts.js";
import { apiPath, hashFor } from "./routes.js";
import { TABS } from "./tabs.js";

/** @import { Box } from "../lib/types.js" */
/** @import { Place } from "./maker/shapes.js" */
/** @import { Description, DraftView, Pack } from "./types.js" */

export class Workspace {
  element = persistent(el("div", { class: "workspace" }));
  /** What the tabs keep while the pack is open: a search, a file. @type {Record<string, any>} */
  state = {};
  /** None while the pack's files cannot be read. @type {Draft | undefined} */
  draft;
  pack = /** @type {Pack} */ ({});
  tab = "";
  /** Who playtests, and how many bots judge it. */
  party = { players: 1, gm: "auto", bots: 1 };
  /** By shelf, the thing that is open. @type {Record<string, Place>} */
  #things = {};
  #boxes;
  #errors = problemLine();
  #hardness = new Hardness(this);
  #loads = 0;

  /**
   * @param {string} folder
   * @param {Box[]} boxes
   */
  static async open(folder, boxes) {
    const workspace = new Workspace(folder, boxes);
    await workspace.outbox.flush();
    await workspace.#load();
    const kept = JSON.parse(sessionStorage.getItem(workspace.#storageKey) ?? "{}");
    workspace.party = kept.party ?? {
      players: workspace.box?.fewest_players ?? 1,
      gm: "auto",
      bots: workspace.box?.usual_players ?? 1,
    };
    workspace.tab = kept.tab ?? "";
    workspace.#things = kept.things ?? {};
    if (workspace.draft) workspace.draft.undos = kept.undos ?? [];
    return workspace;
  }

  /**
   * @param {string} folder
   * @param {Box[]} boxes
   */
  constructor(folder, boxes) {
    this.path = apiPath(folder);
    this.#boxes = boxes;
    this.outbox = new Outbox(this.path, {
      changed: () => this.#saved(),
      tell: (sentence) => {
        this.#errors.line.textContent = sentence;
      },
    });
  }

  get box() {
    return this.#boxes.find(({ id }) => id === this.pack.game);
  }

  /** The thing on screen. @returns {Place} */
  get thing() {
    const wanted = this.#things[this.tab];
    if (!this.draft || this.#otherTab) return [this.tab];
    const isThere = wanted?.[0] === this.tab && wanted.length > 1 && this.draft.get(wanted) !== undefined;
    return isThere ? wanted : (thingsOn(this.draft, this.tab)[0] ?? [this.tab]);
  }

  get #otherTab() {
    return TABS.find(({ key }) => key === this.tab);
  }

  get #storageKey() {
    return `tabletale.workspace.${this.path}`;
  }

  /** @param {string | null} key With none, the tab that was last open, or that most needs looking at. */
  showTab(key) {
    const shelves = this.draft ? shelvesOf(this.draft) : [];
    const filled = shelves.find(
      (shelf) => this.draft && thingsOn(this.draft, shelf.key).some((one) => !this.draft?.isBorrowed(one)),
    );
    const first = this.pack.notes.length ? "problems" : this.pack.from_sheet ? filled?.key : shelves[0]?.key;
    const known = [...shelves, ...TABS].map((tab) => tab.key);
    this.tab = [key, this.tab, first].find((one) => one && known.includes(one)) ?? "problems";
    this.#keep();
    this.draw();
    return this.#otherTab?.load?.(this);
  }

  /** Go to a thing, or to a place within one. @param {Place} place */
  open(place) {
    const { draft } = this;
    if (!draft) return;
    const thing = draft.thingAt(place);
    const [kind] = thing;
    const tab = shelvesOf(draft).some((shelf) => shelf.key === kind) ? `${kind}` : COVER;
    if (tab !== this.tab) history.pushState(null, "", hashFor(this.pack.folder, tab));
    if (`${thing}` !== `${this.thing}`) draft.ui.shown = null;
    this.#things[tab] = thing;
    this.showTab(tab);
    if (place.length > thing.length) reveal(draft, place);
  }

  undo() {
    const place = this.draft?.undo();
    const isInSight = this.draft?.ui.shown?.[0] === place?.[0] || place?.[0] === COVER;
    if (place && !isInSight && this.draft?.get(this.draft.thingAt(place)))
      this.open(this.draft.thingAt(place));
  }

  /**
   * Change part of the state, and draw.
   * @template {object} Part
   * @param {Part} part
   * @param {Partial<Part>} changes
   */
  update(part, changes) {
    Object.assign(part, changes);
    this.#keep();
    this.draw();
  }

  draw() {
    // An answer may come after the designer has left, when the page's pictures are another pack's.
    if (!this.element.isConnected) return;
    const { draft, box, path } = this;
    const address = (/** @type {string} */ name) =>
      `${path}/art/${encodeURIComponent(name)}?${this.pack.pictures}`;
    setArtSource({ address, token: hostKey() });
    if (box) themed(box, this.element);

    const other = this.#otherTab;
    const shelf = draft && shelvesOf(draft).find(({ key }) => key === this.tab);
    let words = [other?.art ?? "", other?.label ?? "", other?.hint ?? ""];
    const view = draft &&
      shelf && {
        draft,
        shelf,
        path,
        thing: this.thing,
        open: (/** @type {Place} */ place) => this.open(place),
        show: (/** @type {Place | null} */ shown) => this.update(draft.ui, { shown }),
        say: (/** @type {string[]} */ ...said) => {
          words = said;
        },
      };
    const content = view
      ? stage(view, box && !this.pack.library && this.#hardness.draw())
      : el(
          "section",
          { class: "paper workspace-sheet", "aria-label": other?.label, "data-key": this.tab },
          other?.draw(this),
        );
    const refocus = focusKeeper();
    patch(
      this.element,
      rail(this),
      tabRow(this),
      el("div", { class: "workspace-stage" }, content),
      this.#errors.line,
      bar(this, words),
    );
    refocus();
    this.#hardness.keepUp();
  }

  /** Save what was typed in the Files tab, and send what the Maker has waiting. False if a file is not saved. */
  async save() {
    const isBehind = !this.outbox.isEmpty;
    if (isBehind && (await this.outbox.flush())) await this.#load();
    return (await this.#otherTab?.save?.(this)) ?? true;
  }

  /**
   * Save, then run a job on the pack as it then is, and show any refusal.
   * @param {() => unknown} job
   */
  attempt(job) {
    return this.#errors.attempt(async () => {
      if (!(await this.save())) return;
      if (!this.outbox.isEmpty)
        throw new Refused(0, "Tabletale is not answering. Your changes are kept until it does.");
      await this.reloadIfChanged();
      await job();
    });
  }

  async reloadIfChanged() {
    if (!this.outbox.isEmpty) return;
    const { revision } = await asHost("GET", `${this.path}/revision`);
    if (revision !== this.pack.revision) await this.reload();
  }

  async reload() {
    await this.#load();
    await this.showTab(this.tab);
    for (const watcher of this.draft?.watchers ?? []) watcher();
  }

  /** @param {File[]} files Pictures alone join this pack. Anything else is imported. */
  addFiles(files) {
    return this.attempt(async () => {
      await (files.every(isPicture) ? addPictures(this, files) : importFiles(files));
      await this.reload();
      if (files.every(isPicture)) location.hash = hashFor(this.pack.folder, "files");
    });
  }

  /** @param {{path: string, line: number}} spot */
  editAt(spot) {
    this.state.spot = spot;
    location.hash = hashFor(this.pack.folder, "files");
  }

  async #load() {
    const [load, version] = [++this.#loads, this.draft?.version];
    /** @type {Pack} */
    const pack = await asHost("GET", this.path);
    // After the revision, so that a change between the two is fetched at the next poll.
    /** @type {DraftView | null} */
    const view = await asHost("GET", `${this.path}/draft`);
    /** @type {Description | null | undefined} */
    const description =
      pack.game === this.pack.game && this.draft
        ? this.draft.description
        : await asHost("GET", `${this.path}/description`);
    // What has been edited meanwhile is newer than this answer, and will ask for another once it is saved.
    if (this.pack.folder && (load !== this.#loads || version !== this.draft?.version || !this.outbox.isEmpty))
      return;
    this.pack = pack;
    if (!(view && description)) this.draft = undefined;
    else if (description !== this.draft?.description) this.draft = this.#newDraft(description, view);
    if (view) this.draft?.receive(view);
  }

  /** @param {Description} description @param {DraftView} view */
  #newDraft(description, view) {
    const draft = new Draft(description, view.doc);
    draft.onchange = () => this.draw();
    draft.onedit = (edits) => {
      // Someone who is typing has not read it yet.
      if (edits.some(({ typed }) => !typed)) this.#errors.line.textContent = "";
      this.outbox.add(edits);
      this.#keep();
    };
    draft.upload = async (picture, { cutout }) =>
      (await asHost("POST", `${this.path}/pictures?cutout=${Number(cutout)}`, picture)).art;
    draft.ask = (what, sketch) =>
      asHost(sketch ? "POST" : "GET", `${this.path}/sketches/${this.pack.game}/${what}`, sketch);
    asHost("GET", `${this.path}/neighbours`).then(
      (neighbours) => this.update(draft, { neighbours }),
      () => {},
    );
    draft.ui.renamed = (/** @type {Place} */ old, /** @type {Place} */ place) =>
      `${old}` === `${this.thing}` && this.open(place);
    return draft;
  }

  async #saved() {
    this.draw();
    if (!(this.outbox.isEmpty && this.element.isConnected)) return;
    // The next poll tries again.
    await this.reload().catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
  }

  /** So that a reload, or the way back from a playtest, finds everything as it was left. */
  #keep() {
    const kept = {
      tab: this.tab,
      things: this.#things,
      party: this.party,
      undos: this.draft?.undos.slice(-50),
    };
    sessionStorage.setItem(this.#storageKey, JSON.stringify(kept));
  }
}
