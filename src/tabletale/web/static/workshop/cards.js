/** A pack's decks, dealt out on the felt. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { themed } from "../lobby/boxes.js";
import { addFoot, redraw, tiles } from "../panels/controls.js";
import { stillCard } from "../widgets/parts/card.js";
import { changeIt, finder } from "./parts.js";
import { playFromHere } from "./playtest.js";
import { counted, matches } from "./words.js";

/** @import { Card } from "../lib/types.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Deck } from "./types.js" */

const DEALT_AT_ONCE = 60;

/** @param {Bench} bench */
export function cardsTab(bench) {
  const { decks } = bench.proofs;
  const all = decks.flatMap((deck) => deck.cards.map((card) => ({ deck, card })));
  const piles = decks.map((deck) => ({ ...deck, cards: all.filter((one) => one.deck === deck) }));
  // A few new cards would be lost among those of the game that they join.
  const own = all.filter(({ deck, card }) => bench.spotOf(card.id, deck.id));
  const borrows = all.some(({ deck, card }) => bench.spotOf(card.id, deck.id) === null);
  if (own.length && borrows) piles.unshift({ id: "", title: "This pack’s own", cards: own });
  bench.memory.cards ??= { deck: piles[0].id, typed: "" };
  const chosen = bench.memory.cards;
  if (!piles.some(({ id }) => id === chosen.deck)) chosen.deck = piles[0].id;
  const felt = el("div", { class: "felt" });

  const deal = (most = DEALT_AT_ONCE) => {
    const { typed } = chosen;
    const found = typed
      ? all.filter(({ card }) => matches(typed, card.title, card.text, card.kind))
      : piles.flatMap(({ id, cards }) => (id === chosen.deck ? cards : []));
    const left = found.length - most;
    const more = { class: "btn", "data-keep": "more", onclick: () => deal(most + 2 * DEALT_AT_ONCE) };
    redraw(
      felt,
      el(
        "ul",
        { class: "dealt" },
        found.slice(0, most).map(({ deck, card }) => dealt(bench, deck, card)),
      ),
      found.length === 0 && el("p", { class: "on-mat" }, "No card says that."),
      left > 0 && el("button", more, `Deal more: ${counted(left, "card")} left`),
    );
  };
  const change = (/** @type {object} */ changed) => {
    Object.assign(chosen, changed);
    deal();
  };
  const search = finder("Find a card", chosen.typed, (typed) => change({ typed }));
  const options = piles.map(({ id, title, cards }) => ({ value: id, label: `${title} (${cards.length})` }));
  const onchange = (/** @type {string} */ deck) => {
    for (const input of search.querySelectorAll("input")) input.value = "";
    change({ deck, typed: "" });
  };
  deal();
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "tab-tools" },
      tiles({ label: "Deck", options, value: chosen.deck, onchange, look: "chips" }),
      search,
    ),
    felt,
  );
}

/**
 * @param {Bench} bench
 * @param {Deck} deck
 * @param {Card} card
 */
function dealt(bench, deck, card) {
  const copies = deck.counts?.[card.id] ?? 1;
  const onclick = () => holdUp(bench, deck, card);
  return el(
    "li",
    null,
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
 * @param {Bench} bench
 * @param {Deck} deck
 * @param {Card} card
 */
function holdUp(bench, deck, card) {
  const back = deck.backs?.[card.id];
  const dialog = openDialog(
    card.title,
    el("div", { class: "felt held" }, stillCard(card), back && stillCard(back)),
  );
  const spot = bench.box ? bench.spotOf(card.id, deck.id) : bench.spotOf(deck.id);
  const tools = [playFromHere(bench, card.id), changeIt(bench, spot, "go")].filter(
    (tool) => tool instanceof HTMLElement,
  );
  for (const tool of tools) tool.addEventListener("click", () => dialog.close());
  if (tools.length) addFoot(dialog, tools);
  if (bench.box) themed(bench.box, dialog);
}
