/** The tabs of an open pack. */

import { balanceTab, loadBalanceChoices } from "./balance.js";
import { bookTab, revealChosenPage } from "./book.js";
import { cardsTab } from "./cards.js";
import { filesOf } from "./files.js";
import { guidesTab } from "./guides.js";
import { mapsTab } from "./maps.js";
import { problemsTab } from "./problems.js";

/** @import { Workspace } from "./workspace.js" */
/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} name
 * @property {string} art
 * @property {(workspace: Workspace) => HTMLElement} draw Builds it from the pack and the state, to be patched in.
 * @property {(workspace: Workspace) => unknown} [when] Whether the pack has anything for it.
 * @property {(workspace: Workspace) => unknown} [load] Runs when it opens, and whenever the pack changes.
 * @property {(workspace: Workspace) => void} [drawn] Runs after each patch, for what must measure or scroll.
 * @property {(workspace: Workspace) => Promise<boolean>} [save] Runs before anything else is done. False stops that.
 */

/** @type {Tab} */
export const PROBLEMS_TAB = { id: "problems", name: "Problems", art: "🔍", draw: problemsTab };

/** @type {Tab[]} */
export const TABS = [
  {
    id: "book",
    name: "Book",
    art: "📖",
    draw: bookTab,
    drawn: revealChosenPage,
    when: ({ preview }) => preview.books.length,
  },
  { id: "maps", name: "Maps", art: "🗺️", draw: mapsTab, when: ({ preview }) => preview.maps.length },
  { id: "cards", name: "Cards", art: "🃏", draw: cardsTab, when: ({ preview }) => preview.decks.length },
  { id: "guides", name: "Guides", art: "📜", draw: guidesTab, when: ({ preview }) => preview.guides.length },
  PROBLEMS_TAB,
  {
    id: "files",
    name: "Files",
    art: "✏️",
    draw: (workspace) => filesOf(workspace).draw(),
    load: (workspace) => filesOf(workspace).load(),
    save: (workspace) => filesOf(workspace).save(),
  },
  {
    id: "balance",
    name: "Balance",
    art: "⚖️",
    draw: balanceTab,
    load: loadBalanceChoices,
    when: ({ box, pack }) => box && !pack.library,
  },
];
