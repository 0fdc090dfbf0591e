/** The tabs of a pack on the bench. */

import { balanceTab } from "./balance.js";
import { bookTab } from "./book.js";
import { cardsTab } from "./cards.js";
import { filesTab } from "./files.js";
import { guidesTab } from "./guides.js";
import { mapsTab } from "./maps.js";
import { problemsTab } from "./problems.js";

/** @import { Bench } from "./bench.js" */
/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} name
 * @property {string} art
 * @property {(bench: Bench) => HTMLElement} draw
 * @property {(bench: Bench) => unknown} [when] Whether the pack has anything for it.
 * @property {boolean} [live] Drawn afresh whenever the pack changes.
 */

/** @type {Tab[]} */
export const TABS = [
  {
    id: "book",
    name: "Book",
    art: "📖",
    draw: bookTab,
    when: ({ proofs }) => proofs.books.length,
    live: true,
  },
  { id: "maps", name: "Maps", art: "🗺️", draw: mapsTab, when: ({ proofs }) => proofs.maps.length, live: true },
  {
    id: "cards",
    name: "Cards",
    art: "🃏",
    draw: cardsTab,
    when: ({ proofs }) => proofs.decks.length,
    live: true,
  },
  {
    id: "guides",
    name: "Guides",
    art: "📜",
    draw: guidesTab,
    when: ({ proofs }) => proofs.guides.length,
    live: true,
  },
  { id: "problems", name: "Problems", art: "🔍", draw: problemsTab, live: true },
  { id: "files", name: "Files", art: "✏️", draw: filesTab },
  {
    id: "balance",
    name: "Balance",
    art: "⚖️",
    draw: balanceTab,
    when: ({ box, pack }) => box && !pack.library,
  },
];
