/** The picture buttons of the prompt bar: the verbs, or else the other things to do with what was tapped. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { tick } from "../widgets/parts/small.js";
import { openMore, upFront } from "./more.js";
import { ownOffers } from "./offers.js";

/** @import { Choice } from "./choice.js" */
/** @import { Table } from "./table.js" */
/** @import { Lead, View } from "../lib/types.js" */
/** @typedef {{lead: Lead, turnTo: (region: Lead) => void}} Flip Gives a small screen to another region. */

const LONGEST_SIGN = 12;

/**
 * @param {Table} table
 * @param {Flip} flip
 */
export function verbs(table, flip) {
  const { choice } = table.selection;
  const others = choice !== null && !table.busy && choice.offers.some((offer) => offer !== choice.offer);
  const tiles = others
    ? [...otherOffers(table, choice), ...(table.idea.tapped ? ideaTile(table) : [])]
    : [...handyTiles(table), ...verbTiles(table, flip), ...ideaTile(table), ...flipTiles(table, flip)];
  return el("div", { class: ["verbs", others && "others"], "data-key": "verbs" }, tiles);
}

/**
 * A picture over a word.
 * @param {{key: string, picture: string, word: string, label?: string, picked?: boolean, disabled?: boolean}} look
 * @param {() => void} onclick
 */
export function tile({ key, picture, word, label, picked, disabled }, onclick) {
  return el(
    "button",
    {
      class: ["action", picked && "is-picked"],
      "data-key": key,
      "aria-label": label,
      "aria-pressed": picked,
      disabled,
      onclick,
    },
    art(picture),
    words(word),
    picked && tick(),
  );
}

/**
 * What follows a line break is in small print.
 * @param {string} label
 */
export function words(label) {
  const [first, ...rest] = label.split("\n");
  return el("span", null, first, rest.length > 0 && el("small", null, rest.join(" ")));
}

/** @param {Table} table */
function ideaTile({ idea, update, busy }) {
  if (!update.idea) return [];
  const button = tile({ key: "my-idea", picture: "💡", word: "My idea", disabled: busy }, () => idea.begin());
  button.classList.toggle("is-hinted", Boolean(idea.tapped));
  return [button];
}

/** @param {Table} table */
function handyTiles({ selection, update, busy }) {
  if (busy || selection.choice?.action || selection.chosenVerb) return [];
  return update.offers
    .filter((offer) => offer.handy)
    .map((offer) => {
      const { label, art: picture = "", handy: word = "", at_once: atOnce } = offer;
      const look = { key: label, picture, word, label: atOnce ? label : undefined };
      const button = tile(look, () => (atOnce ? selection.take(offer) : selection.pickOffer(offer)));
      button.classList.add("is-handy");
      return button;
    });
}

/**
 * @param {Table} table
 * @param {Flip} flip
 */
function verbTiles({ selection, update, busy }, { turnTo }) {
  const inHand = selection.choice?.offer ? selection.choice.offer.verb : selection.verb?.id;
  return update.verbs
    .filter((verb) => !verb.drawer)
    .map((verb) => {
      const own = verb.cards ? [] : ownOffers(update, verb.id);
      // A first verb that opens or picks something waits to be tapped, so it is not shown as picked.
      const waits = (verb.cards || own.length > 0) && verb !== selection.chosenVerb;
      const label = own.length === 1 && !own[0]?.main ? own[0]?.label : undefined;
      const picked = verb.id === inHand && !waits && !busy;
      const look = { key: verb.id, picture: verb.art, word: verb.label, label, picked, disabled: busy };
      return tile(look, () => {
        // It is aimed at the map, which a short screen may have put away.
        if (!verb.cards && own.length === 0 && document.querySelector("tt-board")?.clientHeight === 0) {
          turnTo("stage");
        }
        selection.pickVerb(verb.id);
      });
    });
}

/**
 * @param {Table} table
 * @param {Choice} choice
 */
function otherOffers({ selection }, choice) {
  const shown = upFront(choice);
  // Beside other ways of saying yes, the gold button alone stands for the usual way.
  const answering = shown.every((offer) => Boolean(offer.at_once) !== (offer === choice.offer));
  const tiles = shown.flatMap((offer) => {
    const { label, art: picture = "", short, at_once: atOnce } = offer;
    const picked = offer === choice.offer;
    if (picked && answering && shown.length > 1) return [];
    const look = {
      key: label,
      picture,
      word: short || label,
      label,
      picked: answering && atOnce ? undefined : picked,
    };
    return tile(look, () => (atOnce ? selection.take(offer) : selection.pickOffer(offer, choice)));
  });
  if (shown.length === choice.offers.length) return tiles;
  const more = tile({ key: "more", picture: "➕", word: "More" }, () =>
    openMore(choice.offers, (offer) => selection.pickOffer(offer, choice)),
  );
  return [...tiles, more];
}

/**
 * @param {Table} table
 * @param {Flip} flip
 */
function flipTiles({ update: { view, verbs: inHand, offers, table } }, { lead, turnTo }) {
  if (table.dice || !view.stage?.length) return [];
  // A hand is always in sight as a strip, so where verbs want the room it does without a tile.
  // A folded one must have its tile, so there it is the side that does without.
  const tiles = inHand.filter((verb) => !verb.drawer).length + offers.filter((offer) => offer.handy).length;
  const roomy = view.lead === "hand" || tiles < 3;
  /** @type {Lead[]} */
  const regions = roomy ? ["stage", "side", "hand"] : ["stage", foldedHand(view) ? "hand" : "side"];
  return regions
    .filter((region) => region !== lead && view[region]?.length)
    .map((region) => {
      const button = tile({ key: "flip", ...signpost(region, view[region] ?? []) }, () => turnTo(region));
      button.classList.add("swap", `to-${region}`);
      return button;
    });
}

/** @param {View} view */
export function foldedHand({ hand = [] }) {
  return hand.some((widget) => widget.type === "hand" && widget.folds);
}

/**
 * @param {Lead} region
 * @param {{type: string, label?: string, blocks?: {type: string}[]}[]} widgets
 */
function signpost(region, widgets) {
  const parts = widgets.flatMap((widget) => [widget, ...(widget.blocks ?? [])]);
  const has = (/** @type {string[]} */ ...types) => parts.some((part) => types.includes(part.type));
  if (region === "hand") return { picture: "🃏", word: "Cards" };
  if (has("book")) return { picture: "📖", word: "Book" };
  if (has("board", "chart")) return { picture: "🗺️", word: "Map" };
  if (has("passage")) return { picture: "📖", word: "Story" };
  if (region === "stage") return { picture: "👀", word: "Table" };
  const label = widgets.find((widget) => widget.label)?.label ?? "";
  return { picture: "📋", word: label && label.length <= LONGEST_SIGN ? label : "More" };
}
