/** The right-hand page: the choices, the encounter or the ending, and where each way goes. */

import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { stepper } from "../../../panels/controls.js";
import { choiceOption } from "../blanks.js";
import { reveal } from "../card.js";
import { editor, textEditor, tool } from "../fields.js";
import { usesOf } from "../naming.js";
import { problemNotes } from "../notes.js";
import { pick, pickLink } from "../picking.js";
import { withWords } from "../placeholders.js";
import { addChoice, addNode } from "./growing.js";
import { choicesOf, readGraph } from "./model.js";
import { addChange, addCondition, memoryChips } from "./remembering.js";
import { setting, thumbnail } from "./scenery.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { View } from "../stage.js" */
/** @import { BookMaker, Graph, GraphNode } from "./types.js" */

const ENDING_FIELDS = ["points", "rumour"];

/** @param {Draft} draft @param {GraphNode} node */
export function pageName(draft, { place }) {
  const { title, text = "" } = draft.get(place);
  const opening = [text].flat().find((part) => typeof part === "string") ?? "";
  return withWords(draft, `${title || opening.split(/\s+/, 4).join(" ") || draft.maker.graph.words.new}`);
}

/** Nobody has written a word of it. @param {Draft} draft @param {GraphNode} node */
export function isUnwritten(draft, { place, ways }) {
  const { title, text } = draft.get(place);
  return !text?.length && !ways.length && (!title || title === draft.maker.graph.ending.title);
}

export class Footer {
  /**
   * @param {View} view
   * @param {Graph} graph
   * @param {GraphNode} node
   * @param {(node: GraphNode) => void} turnTo
   */
  constructor(view, graph, node, turnTo) {
    this.view = view;
    this.draft = view.draft;
    this.graph = graph;
    this.node = node;
    this.turnTo = turnTo;
    /** @type {BookMaker} */
    this.book = view.draft.maker.graph;
  }

  /** @param {Place} steps */
  #at(...steps) {
    return [...this.node.place, ...steps];
  }

  /** @returns {Child} */
  draw() {
    const { encounter, choices, branch, next } = this.draft.get(this.node.place);
    if (encounter) return this.#encounter();
    if (branch) return [el("h2", null, "Look at your cards"), editor(this.draft, this.#at("branch"))];
    const add = (/** @type {string} */ words) =>
      el(
        "button",
        { class: "add", "data-key": "choice", onclick: () => this.#addChoice() },
        icon("plus"),
        words,
      );
    if (choices?.length)
      return [
        this.#ask("What can they do?"),
        choicesOf(this.draft, this.node.place).map((one) => this.#choice(one)),
        add("Another choice"),
      ];
    if (next)
      return [
        el("h2", null, "Read on"),
        this.#way(this.#at("next"), "Turn the page"),
        add("Give them a choice"),
      ];
    const start = (
      /** @type {string} */ picture,
      /** @type {string} */ words,
      /** @type {() => unknown} */ onclick,
    ) => el("button", { class: "where-tile", onclick }, art(picture), words);
    return [
      el("h2", null, "What happens next?"),
      el(
        "div",
        { class: "where-tiles" },
        start("👉", "A choice", () => this.#addChoice()),
        start("📖", "Turn the page", () =>
          this.#lead(() => this.draft.set(this.#at("next"), this.#newPage())),
        ),
        start("🎲", "Roll for it", () => this.#lead(() => this.#setRoll(this.node.place, this.#newPage()))),
      ),
      el(
        "div",
        { class: "page-way is-ending" },
        art("🏁"),
        el("p", { class: "grow" }, "Or this is The End, and its points are"),
        editor(this.draft, this.#at("points")),
      ),
    ];
  }

  /** @param {string} usual */
  #ask(usual) {
    return el(
      "div",
      { class: "page-ask" },
      textEditor(this.draft, this.#at("ask"), { look: "is-heading", label: usual }),
    );
  }

  /** An edit that gives this page a way on, so that it is no longer an ending. @template T @param {() => T} edit */
  #lead(edit) {
    return this.draft.together(() => {
      for (const field of ENDING_FIELDS) this.draft.remove(this.#at(field));
      if (this.draft.get(this.#at("title")) === /** @type {any} */ (this.book.ending).title)
        this.draft.remove(this.#at("title"));
      return edit();
    });
  }

  /** @param {object} [fields] */
  #newPage(fields) {
    return `${addNode(this.draft, { title: undefined, text: "", ...setting(this.view, this.node), ...fields })[1]}`;
  }

  /** It goes to a new page until it is sent elsewhere, so the book is whole at every step. */
  #addChoice() {
    const { draft } = this;
    const choice = this.#lead(() => {
      const to = draft.get(this.#at("next")) ?? this.#newPage();
      draft.remove(this.#at("next"));
      return addChoice(draft, this.node.place, draft.maker.blanks.Choice.text, to);
    });
    this.#unfold(choice);
    reveal(draft, [...choice, "text"]);
    document.querySelector(".page-way.is-open")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Place} place @param {string} success */
  #setRoll(place, success) {
    this.draft.set([...place, "encounter"], {
      rows: [{ ...this.book.roll, page: success }],
      failure: this.#newPage(),
    });
  }

  /** @param {Place | null} place */
  #unfold(place) {
    this.draft.ui.graph.unfolded = `${place}`;
    this.draft.redraw();
  }

  /** @param {Place} place */
  #isUnfolded(place) {
    return this.draft.ui.graph.unfolded === `${place}`;
  }

  /** Make an edit that cuts this link, and drop a page that was made only for it. @param {Place} link @param {() => void} edit */
  #cut(link, edit) {
    const { draft } = this;
    const old = this.graph.get(draft.get(link));
    draft.together(() => {
      edit();
      const isBare =
        old &&
        Object.keys(draft.get(old.place)).every((key) =>
          ["text", "backdrop", "light", ...Object.keys(this.book.ending)].includes(key),
        );
      if (old && isBare && isUnwritten(draft, old) && old !== this.node && !usesOf(draft, old.place).length)
        draft.remove(old.place);
    });
  }

  /** @param {Place} link */
  #destination(link) {
    const to = this.graph.get(this.draft.get(link));
    const choice = this.draft.get(link.slice(0, -1));
    const stays = !this.draft.get(link) && (choice.do || choice.write);
    if (!to) return el("span", { class: "page-to" }, stays ? "Stays here" : "Nowhere yet");
    const isNew = isUnwritten(this.draft, to);
    return el(
      "button",
      { class: ["page-to", isNew && "is-new"], onclick: () => this.turnTo(to) },
      icon(isNew ? "pencil" : "arrow"),
      !isNew && el("span", { class: "graph-picture" }, thumbnail(this.view, to)),
      isNew
        ? el("span", null, `Write page ${to.number}`)
        : el("span", null, el("small", null, `page ${to.number}`), pageName(this.draft, to)),
    );
  }

  /** @param {Place} link */
  #where(link) {
    const { draft, book } = this;
    const to = this.graph.get(draft.get(link));
    const isNew = to && isUnwritten(draft, to);
    const now = to && (isNew ? (draft.get([...to.place, "title"]) ? "end" : "new") : "old");
    const send = (/** @type {() => string} */ key) => this.#cut(link, () => draft.set(link, key()));
    const old = async () => {
      const pages = [...this.graph.values()].filter((node) => !isUnwritten(draft, node) || node.isLost);
      const options = [...pages.filter((node) => node.isLost), ...pages.filter((node) => !node.isLost)].map(
        (node) => ({
          value: node.key,
          label: `${node.number}. ${pageName(draft, node)}`,
          note: node.isLost ? "No way in yet" : "",
          drawn: () => el("span", { class: "graph-picture" }, thumbnail(this.view, node)),
        }),
      );
      const key = await pick("Which page?", options, { chosen: to?.key });
      if (key !== null) send(() => key);
    };
    const tile = (
      /** @type {string} */ kind,
      /** @type {string} */ picture,
      /** @type {string} */ words,
      /** @type {() => unknown} */ act,
    ) =>
      el(
        "button",
        {
          class: "where-tile",
          "aria-pressed": kind === now,
          onclick: () => (kind === "old" || kind !== now) && act(),
        },
        art(picture),
        words,
      );
    return [
      el("p", { class: "label" }, "Where does it go?"),
      el(
        "div",
        { class: "where-tiles" },
        tile("new", "📝", book.words.to_new, () => send(() => this.#newPage())),
        tile("old", "📖", book.words.to_old, old),
        tile("end", "🏁", book.words.to_end, () => send(() => this.#newPage(book.ending))),
      ),
    ];
  }

  /** @param {Place} place */
  #choice(place) {
    const { draft } = this;
    const [link, isOpen] = [[...place, "page"], this.#isUnfolded(place)];
    const chips = memoryChips(draft, place);
    const extra = (
      /** @type {Parameters<typeof icon>[0]} */ sign,
      /** @type {string} */ words,
      /** @type {() => unknown} */ onclick,
    ) => el("button", { class: "add", onclick }, icon(sign), words);
    const remove = () => {
      const isLast = choicesOf(draft, this.node.place).length === 1;
      this.#cut(link, () => {
        for (const gone of isLast ? [this.#at("choices"), this.#at("pass")] : [place]) draft.remove(gone);
      });
      this.#unfold(null);
    };
    return el(
      "div",
      {
        class: ["page-way", isOpen && "is-open"],
        "data-key": `${place.at(-1)}`,
        role: "group",
        "aria-label": `Choice ${Number(place.at(-1)) + 1}`,
      },
      el(
        "div",
        { class: "row" },
        el(
          "div",
          { class: "grow", onfocusin: () => this.#isUnfolded(place) || this.#unfold(place) },
          textEditor(draft, [...place, "text"], { look: "is-choice", label: "What they can do" }),
        ),
        this.#destination(link),
      ),
      chips.length > 0 && el("div", { class: "memory-chips" }, chips),
      problemNotes(draft, place),
      isOpen && [
        this.#where(link),
        el(
          "div",
          { class: "page-extras" },
          extra("lock", "Only if…", () => addCondition(draft, this.graph, () => place)),
          extra("plus", "Get…", () => addChange(draft, place)),
          draft.get(link) && extra("dice", "Roll for it", () => this.#rollFor(place)),
          tool("bin", "Take this choice out", remove),
        ),
      ],
    );
  }

  /** A page has one footer, so the roll gets a page of its own on the way. @param {Place} choice */
  #rollFor(choice) {
    const { draft } = this;
    const link = [...choice, "page"];
    const key = draft.together(() => {
      const to = this.graph.get(draft.get(link));
      const isSpare = to && isUnwritten(draft, to) && !draft.get([...to.place, "title"]);
      const made = isSpare ? to.key : this.#newPage();
      this.#setRoll([this.book.kind, made], isSpare ? this.#newPage() : draft.get(link));
      draft.set(link, made);
      return made;
    });
    this.turnTo(/** @type {GraphNode} */ (readGraph(draft).get(key)));
  }

  /** A way that is not a choice. @param {Place} link @param {string} words @param {Child} [more] @param {() => void} [remove] */
  #way(link, words, more, remove) {
    const isOpen = this.#isUnfolded(link);
    return el(
      "div",
      { class: ["page-way", isOpen && "is-open"], "data-key": `${link}`, role: "group", "aria-label": words },
      el(
        "div",
        { class: "row" },
        el(
          "button",
          {
            class: "grow page-outcome",
            "aria-expanded": isOpen,
            onclick: () => this.#unfold(isOpen ? null : link),
          },
          words,
          icon("down"),
        ),
        this.#destination(link),
      ),
      more,
      isOpen && [
        this.#where(link),
        el(
          "button",
          { class: "add", onclick: () => this.#cut(link, remove ?? (() => this.draft.remove(link))) },
          icon("bin"),
          "Take this out",
        ),
      ],
    );
  }

  #encounter() {
    const { draft } = this;
    const rowsAt = this.#at("encounter", "rows");
    const rows = draft.keys(rowsAt);
    const noRoll = () => draft.remove(this.#at("encounter"));
    const target = (/** @type {Place} */ place) => {
      const { label, art: picture } = {
        ...choiceOption(draft, `${place.at(-1)}`),
        ...draft.fieldAt(place)?.word,
      };
      const others = Object.keys(this.book.roll).filter(
        (key) => key !== place.at(-1) && draft.get([...place.slice(0, -1), key]),
      );
      const range = { least: others.length ? 0 : 1, most: draft.shapeAt(place)?.most ?? 99 };
      const onchange = (/** @type {number} */ value) => draft.set(place, value || undefined);
      return el(
        "div",
        { class: "page-target" },
        el("span", null, picture && art(picture), label),
        stepper({ label, value: draft.value(place), ...range, onchange }),
      );
    };
    const row = (/** @type {string | number} */ n) => {
      const targets = el(
        "div",
        { class: "page-targets" },
        Object.keys(this.book.roll).map((key) => target([...rowsAt, n, key])),
      );
      const words =
        rows.length === 1 ? "With this many" : n === 0 ? "Best, with this many" : "Or with this many";
      return this.#way(
        [...rowsAt, n, "page"],
        words,
        targets,
        rows.length > 1 ? () => draft.remove([...rowsAt, n]) : noRoll,
      );
    };
    const better = () =>
      draft.together(() => {
        const harder = Object.keys(this.book.roll).map((key) => [key, draft.value([...rowsAt, 0, key]) + 1]);
        draft.insert([...rowsAt, 0], {
          ...Object.fromEntries(harder.filter(([, value]) => value > 1)),
          page: this.#newPage(),
        });
      });
    const meet = async () => {
      const card = await pickLink(draft, "encounters");
      if (card) draft.set(this.#at("meet"), card);
    };
    const met = draft.get(this.#at("meet"));
    return [
      this.#ask("Roll for it!"),
      rows.map(row),
      this.#way(this.#at("encounter", "failure"), "Anything less", null, noRoll),
      problemNotes(draft, this.#at("encounter")),
      el(
        "div",
        { class: "page-extras" },
        el(
          "button",
          { class: "add", onclick: meet },
          met ? art(draft.artOf(["encounters", met])) : icon("person"),
          met ? draft.nameOf(["encounters", met]) : "Meet a card",
        ),
        el("button", { class: "add", onclick: better }, icon("plus"), "An even better roll"),
      ),
    ];
  }
}
