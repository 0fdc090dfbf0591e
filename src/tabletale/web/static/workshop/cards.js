/** The Cards tab: a pack's decks, to look through and search. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { matches, plural } from "../lib/text.js";
import { themed } from "../lobby/boxes.js";
import { addFoot, tiles } from "../panels/controls.js";
import { stillCard } from "../widgets/parts/card.js";
import { editButton, searchBox } from "./parts.js";
import { playFromHere } from "./playtest.js";

/** @import { Card } from "../lib/types.js" */
/** @import { Workspace } from "./workspace.js" */
/** @import { Deck } from "./types.js" */

const PAGE_SIZE = 60;

/**
 * Those that a pack adds or changes. None, unless it also has cards from a pack that it uses.
 * @param {Workspace} workspace
 */
export function ownCards(workspace) {
  const all = workspace.preview.decks.flatMap((deck) => deck.cards.map((card) => ({ deck, card })));
  const spots = all.map(({ deck, card }) => workspace.spotOf(card.id, deck.id));
  return spots.includes(null) ? all.filter((_, index) => spots[index]) : [];
}

/** @param {Workspace} workspace */
export function cardsTab(workspace) {
  const { decks } = workspace.preview;
  const all = decks.flatMap((deck) => deck.cards.map((card) => ({ deck, card })));
  const groups = decks.map((deck) => ({ ...deck, cards: all.filter((one) => one.deck === deck) }));
  // A few new cards would be lost among those of the game that they join.
  const own = ownCards(workspace);
  if (own.length) groups.unshift({ id: "", title: "This pack’s own", cards: own });

  workspace.state.cards ??= { query: "", limit: PAGE_SIZE };
  /** @type {{deck?: string, query: string, limit: number}} */
  const state = workspace.state.cards;
  const group = groups.find(({ id }) => id === state.deck) ?? groups[0];
  const found = state.query
    ? all.filter(({ card }) => matches(state.query, card.title, card.text, card.kind))
    : group.cards;
  const left = found.length - state.limit;
  const options = groups.map(({ id, title, cards }) => ({ value: id, label: `${title} (${cards.length})` }));
  const onchange = (/** @type {string} */ deck) =>
    workspace.update(state, { deck, query: "", limit: PAGE_SIZE });
  const more = {
    class: "btn",
    onclick: () => workspace.update(state, { limit: state.limit + 2 * PAGE_SIZE }),
  };
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "tab-tools" },
      tiles({ label: "Deck", options, value: group.id, onchange, look: "chips" }),
      searchBox("Find a card", state.query, (query) => workspace.update(state, { query, limit: PAGE_SIZE })),
    ),
    el(
      "div",
      { class: "felt" },
      el(
        "ul",
        { class: "dealt" },
        found.slice(0, state.limit).map(({ deck, card }) => cardItem(workspace, deck, card)),
      ),
      found.length === 0 && el("p", { class: "on-mat" }, "No card says that."),
      left > 0 && el("button", more, plural(left, "Deal more: # card left", "Deal more: # cards left")),
    ),
  );
}

/**
 * @param {Workspace} workspace
 * @param {Deck} deck
 * @param {Card} card
 */
function cardItem(workspace, deck, card) {
  const copies = deck.counts?.[card.id] ?? 1;
  const onclick = () => openCard(workspace, deck, card);
  return el(
    "li",
    { "data-key": `${deck.id}/${card.id}` },
    stillCard(card),
    copies !== 1 && el("span", { class: "tag is-dark copies" }, `× ${copies}`),
    el("button", {
      class: "whole",
      "aria-label": `Look at ${card.title}`,
      "aria-haspopup": "dialog",
      onclick,
    }),
  );
}

/**
 * @param {Workspace} workspace
 * @param {Deck} deck
 * @param {Card} card
 */
function openCard(workspace, deck, card) {
  const back = deck.backs?.[card.id];
  const dialog = openDialog(
    card.title,
    el("div", { class: "felt held" }, stillCard(card), back && stillCard(back)),
  );
  const spot = workspace.box ? workspace.spotOf(card.id, deck.id) : workspace.spotOf(deck.id);
  const tools = [playFromHere(workspace, card.id), editButton(workspace, spot, "go")].filter(
    (tool) => tool instanceof HTMLElement,
  );
  for (const tool of tools) tool.addEventListener("click", () => dialog.close());
  if (tools.length) addFoot(dialog, tools);
  if (workspace.box) themed(workspace.box, dialog);
}
