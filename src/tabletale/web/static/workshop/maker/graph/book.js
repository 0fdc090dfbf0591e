/** A book's page, typed where it will be read, beside the graph of all its pages. */

import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { plural } from "../../../lib/text.js";
import { hasVoice, speak } from "../../../panels/voice.js";
import { menuButton, openCard, reveal } from "../card.js";
import { textEditor } from "../fields.js";
import { problemNotes } from "../notes.js";
import { pick } from "../picking.js";
import { withWords } from "../placeholders.js";
import { GraphCanvas } from "./canvas.js";
import { Footer, isUnwritten, pageName } from "./footer.js";
import { addNode } from "./growing.js";
import { inherited, lookOfKey, readGraph } from "./model.js";
import { addAlternative, pageText } from "./page-text.js";
import { addChange, memoryChips } from "./remembering.js";
import { plate, thumbnail } from "./scenery.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { View } from "../stage.js" */
/** @import { Graph, GraphNode } from "./types.js" */

const FOOTERS = ["choices", "encounter"];
/** What these two pages show. The rest is on the page's card. */
const SHOWN = [
  "title",
  "text",
  "do",
  "picture",
  "cast",
  "backdrop",
  "light",
  "ask",
  "next",
  "branch",
  "points",
  "gain",
  ...FOOTERS,
];

/** @param {View} view @param {Child} hardness */
export function book(view, hardness) {
  const { draft, shelf, thing } = view;
  const graph = readGraph(draft);
  const node = graph.get(`${thing[1]}`);
  if (!node)
    return el(
      "button",
      { class: "graph-add", onclick: () => view.open(addNode(draft)) },
      icon("plus"),
      draft.maker.graph.words.new,
    );
  draft.ui.graph ??= { canvas: new GraphCanvas(draft, "down", shelf.label) };
  const turnTo = (/** @type {GraphNode} */ to) => {
    view.open(to.place);
    if (!draft.get([...to.place, "text"])?.length)
      reveal(draft, [...to.place, draft.get([...to.place, "title"]) ? "text" : "title"]);
  };
  view.say("📖", `Page ${node.number}: ${pageName(draft, node)}`, hint(view, graph, node));
  return el(
    "div",
    { class: "book-maker" },
    el(
      "article",
      { class: "open-book", "data-key": node.key, "aria-label": `Page ${node.number}` },
      el("div", { class: "open-page" }, leftPage(view, graph, node)),
      el("div", { class: "open-page" }, arrival(view, node), new Footer(view, graph, node, turnTo).draw()),
    ),
    el("div", { class: "book-side" }, allPages(view, graph, node, turnTo), hardness),
  );
}

/** @param {View} view @param {Graph} graph @param {GraphNode} node */
function hint({ draft }, graph, node) {
  if (node.isLost)
    return "Nothing leads here yet. On another page, make a choice and send it to “One I made”.";
  if (!draft.get([...node.place, "text"])?.length)
    return "Write what happens here, and then say what comes next.";
  const unwritten = [...graph.values()].filter((one) => isUnwritten(draft, one));
  if (unwritten.length === 0) return "Tap any words to change them, or any page to go there.";
  return plural(
    unwritten.length,
    `Page ${unwritten[0].number} is still waiting for its words.`,
    `# pages are still waiting for their words.`,
  );
}

/** @param {View} view @param {Graph} graph @param {GraphNode} node */
function leftPage(view, graph, node) {
  const { draft } = view;
  const textAt = [...node.place, "text"];
  const hear = () =>
    speak(
      withWords(
        draft,
        [draft.get([...node.place, "title"]), draft.get(textAt)]
          .flat()
          .filter((part) => typeof part === "string")
          .join(". "),
      ),
    );
  const rest = Object.keys(draft.get(node.place)).filter((key) => !SHOWN.includes(key)).length;
  return [
    plate(view, node),
    el(
      "div",
      { onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && reveal(draft, textAt) },
      textEditor(draft, [...node.place, "title"], { look: "is-heading", label: "Name this page" }),
    ),
    pageText(draft, textAt, graph),
    el(
      "footer",
      null,
      el(
        "button",
        { class: "btn", onclick: () => openCard(draft, node.place, ["cast"]) },
        icon("sliders"),
        rest ? `Extras (${rest})` : "Extras",
      ),
      el(
        "button",
        { class: "btn", onclick: () => addAlternative(draft, textAt, graph) },
        icon("lock"),
        "Words if…",
      ),
      menuButton(draft, node.place),
      el("span", { class: "grow" }, node.number),
      hasVoice() && el("button", { class: "btn", onclick: hear }, icon("speaker"), "Hear it"),
    ),
  ];
}

/** What turning to this page does. @param {View} view @param {GraphNode} node */
function arrival({ draft }, node) {
  const gainAt = [...node.place, "gain"];
  const met = inherited(draft, node, "meet");
  const prize = met && lookOfKey(draft, { kind: "encounters", name: met });
  const wins = prize && `you win ${prize.label}`;
  const mayWin = prize && draft.get([...(node.parent?.place ?? []), "encounter"]);
  return [
    problemNotes(draft, node.place, ({ place }) => !FOOTERS.includes(`${place[2]}`)),
    el(
      "div",
      { class: "memory-chips", role: "group", "aria-label": "On this page" },
      memoryChips(draft, node.place),
      draft.get(gainAt)
        ? el(
            "span",
            { class: "memory-chip is-change" },
            el("span", null, prize && art(prize.art), wins ?? "you win the card"),
            el("button", { "aria-label": "Win nothing", onclick: () => draft.remove(gainAt) }, icon("close")),
          )
        : mayWin &&
            el(
              "button",
              { class: "add", "data-key": "win", onclick: () => draft.set(gainAt, true) },
              art(prize.art),
              `Win ${prize.label}`,
            ),
      el(
        "button",
        { class: "add", onclick: () => addChange(draft, node.place) },
        art("🔑"),
        "Find something here",
      ),
    ),
  ];
}

/** @param {View} view @param {Graph} graph @param {GraphNode} node @param {(node: GraphNode) => void} turnTo */
function allPages(view, graph, node, turnTo) {
  const { draft } = view;
  const pages = [...graph.values()];
  const lost = pages.filter((one) => one.isLost);
  const endings = pages.filter((one) => one.ends && !isUnwritten(draft, one)).length;
  const find = async (/** @type {string} */ title, /** @type {GraphNode[]} */ among) => {
    const option = (/** @type {GraphNode} */ one) => ({
      value: one,
      label: `${one.number}. ${pageName(draft, one)}`,
    });
    const found = among.length === 1 ? among[0] : await pick(title, among.map(option));
    if (found) turnTo(found);
  };
  const look = (/** @type {GraphNode} */ one) => {
    const isBlank = isUnwritten(draft, one);
    return { name: pageName(draft, one), picture: isBlank ? icon("pencil") : thumbnail(view, one), isBlank };
  };
  return el(
    "section",
    { class: "tray all-pages" },
    el(
      "header",
      null,
      el(
        "p",
        { class: "grow" },
        el("span", { class: "label" }, "All my pages"),
        el(
          "small",
          null,
          `${plural(pages.length, "# page", "# pages")} · ${plural(endings, "# ending", "# endings")}`,
        ),
      ),
      lost.length > 0 &&
        el(
          "button",
          { class: "graph-pin is-lost", onclick: () => find("No way in yet", lost) },
          `${lost.length} with no way in`,
        ),
      el(
        "button",
        { class: "mini", "aria-label": "Find a page", onclick: () => find("Find a page", pages) },
        icon("search"),
      ),
    ),
    draft.ui.graph.canvas.show({ graph, current: node.key, look, open: turnTo }),
  );
}
