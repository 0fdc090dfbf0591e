/** The tabs of an open pack that are not the Maker's shelves. */

import { balanceTab, loadBalanceChoices } from "./balance.js";
import { filesOf } from "./files.js";
import { problemsTab } from "./problems.js";

/** @import { Workspace } from "./workspace.js" */

/**
 * @typedef {object} Tab
 * @property {string} key
 * @property {string} label
 * @property {string} art
 * @property {string} hint
 * @property {(workspace: Workspace) => HTMLElement} draw Builds it from the pack and the state, to be patched in.
 * @property {(workspace: Workspace) => unknown} [when] Whether it is on the row of tabs.
 * @property {(workspace: Workspace) => unknown} [load] Runs when it opens, and whenever the pack changes.
 * @property {(workspace: Workspace) => Promise<boolean>} [save] Runs before anything else is done. False stops that.
 */

/** @type {Tab[]} */
export const TABS = [
  {
    key: "problems",
    label: "Problems",
    art: "🔍",
    hint: "Tap one to go to it.",
    draw: problemsTab,
    when: ({ pack, draft }) => pack.notes.length || !draft,
  },
  {
    key: "balance",
    label: "Balance",
    art: "⚖️",
    hint: "Let the bots play it many times, and see what matters.",
    draw: balanceTab,
    load: loadBalanceChoices,
    when: ({ box, pack }) => box && !pack.library,
  },
  {
    key: "files",
    label: "Files",
    art: "📁",
    hint: "The same pack as text, with its pictures and earlier versions.",
    draw: (workspace) => filesOf(workspace).draw(),
    load: (workspace) => filesOf(workspace).load(),
    save: (workspace) => filesOf(workspace).save(),
  },
];
