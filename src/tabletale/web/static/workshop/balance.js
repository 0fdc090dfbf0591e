/** The Balance tab: bots play the pack many times, and their report is shown in the page. */

import { art } from "../lib/art.js";
import { el, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine, tiles } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { runJob } from "./job.js";
import { download, emptyState } from "./parts.js";
import { sweepChoice } from "./sweep.js";
import { timeOf } from "./versions.js";

/** @import { Tile } from "../panels/controls.js" */
/** @import { Comparison } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */
/** @import { PackNumber, Sweep } from "./sweep.js" */
/** @typedef {{difficulties: {name: string, usual: boolean}[], numbers: PackNumber[]}} Choices */
/** @typedef {{report: string, csv: string, revision: number, element: HTMLElement}} Result Of the pack at that revision. */
/**
 * @typedef {object} Order
 * @property {"run" | "compare" | "sweep"} question
 * @property {number} games
 * @property {string} players
 * @property {string} [difficulty]
 * @property {number} [against]
 * @property {Sweep} sweep
 */
/**
 * @typedef {object} BalanceState
 * @property {Order} order
 * @property {ReturnType<typeof problemLine>} errors
 * @property {HTMLElement} progress
 * @property {Workspace} workspace The one that shows it now.
 * @property {Choices} [choices]
 * @property {Comparison[]} [comparisons]
 * @property {boolean} [running]
 * @property {Result} [result]
 */

/** @type {Map<string, BalanceState>} By pack. A run goes on while its designer looks at something else. */
const states = new Map();

/** @param {Workspace} workspace */
export function balanceTab(workspace) {
  const { order, errors, progress, choices, comparisons, running, result } = stateOf(workspace);
  const broken = workspace.pack.errors > 0;
  const ready = choices && (order.question !== "compare" || comparisons);
  const go = { class: "go", disabled: broken || running || !ready, onclick: () => run(workspace) };
  return el(
    "div",
    { class: "balance" },
    el(
      "div",
      { class: "blanks" },
      broken
        ? emptyState("🔧", "Not yet", "The bots will play once the problems are mended.")
        : choices && form(workspace, choices, order),
    ),
    errors.line,
    el("button", go, icon("play"), "Let the bots play"),
    progress,
    result && el("div", { class: "findings" }, findings(workspace, result)),
  );
}

/** @param {Workspace} workspace */
export function loadBalanceChoices(workspace) {
  const state = stateOf(workspace);
  return state.errors.report(async () => {
    if (workspace.pack.errors) return;
    /** @type {Choices} */
    const choices = await asHost("GET", `${workspace.path}/balance`);
    state.order.difficulty ??= choices.difficulties.find(({ usual }) => usual)?.name;
    state.order.against = undefined;
    workspace.update(state, { choices, comparisons: undefined });
    if (state.order.question === "compare") await loadComparisons(workspace);
  });
}

/**
 * Only once they are wanted, since each earlier version has to be checked.
 * @param {Workspace} workspace
 */
async function loadComparisons(workspace) {
  const state = stateOf(workspace);
  /** @type {Comparison[]} */
  const comparisons = await asHost("GET", `${workspace.path}/comparisons`);
  state.order.against = comparisons[0]?.number;
  workspace.update(state, { comparisons });
}

/**
 * @param {Workspace} workspace
 * @returns {BalanceState}
 */
function stateOf(workspace) {
  const { pack, box } = workspace;
  const key = `${pack.game}/${pack.folder}`;
  const state = states.get(key) ?? {
    workspace,
    order: { question: "run", games: 100, players: `${box?.usual_players}`, sweep: {} },
    errors: problemLine(),
    progress: persistent(el("div")),
  };
  states.set(key, state);
  return Object.assign(state, { workspace });
}

/** @param {Workspace} workspace */
async function run(workspace) {
  const state = stateOf(workspace);
  const body = bodyOf(state.order);
  if (typeof body === "string")
    return patch(state.progress, el("p", { class: "problem", role: "alert" }, body));
  const { revision } = workspace.pack;
  workspace.update(state, { running: true });
  const found = await runJob(state.progress, "The bots are playing", `${workspace.path}/balance`, body, {
    lasting: true,
  });
  if (found) state.result = { ...found, revision, element: reportElement(found.report) };
  state.workspace.update(state, { running: false });
  if (found) state.workspace.element.querySelector(".findings")?.scrollIntoView({ block: "start" });
}

/**
 * What to ask the server for, or a sentence about what is missing.
 * @param {Order} order
 */
function bodyOf({ question, games, players, difficulty, against, sweep }) {
  const body = { games, players, difficulty };
  if (question === "compare") return against ? { ...body, against } : "Change something in the pack first.";
  if (question === "run") return body;
  if (!sweep.address) return "Pick the number to change first.";
  const values = sweep.values?.split(/[\s,]+/).filter(Boolean);
  return values?.length ? { ...body, sweep: `${sweep.address}=${values}` } : "Type some values to try first.";
}

/**
 * @param {Workspace} workspace
 * @param {Choices} choices
 * @param {Order} order
 */
function form(workspace, { difficulties, numbers }, order) {
  /** @type {(key: keyof Order, label: string, options: Tile[]) => HTMLElement} */
  const chips = (key, label, options) => {
    const onchange = (/** @type {unknown} */ value) => workspace.update(order, { [key]: value });
    return el(
      "div",
      { class: "aside", "data-key": key },
      tiles({ label, options, value: order[key], onchange, look: "chips" }),
    );
  };
  const ask = (/** @type {Order["question"]} */ question) => {
    workspace.update(order, { question });
    const { comparisons, errors } = stateOf(workspace);
    if (question === "compare" && !comparisons) errors.report(() => loadComparisons(workspace));
  };
  const questions = [
    { value: "run", label: "How hard is it?", note: "And what makes it so", picture: art("⚖️") },
    { value: "compare", label: "What did my change do?", note: "Now, against before", picture: art("🔬") },
    { value: "sweep", label: "What if?", note: "Try other values of a number", picture: art("🎚️") },
  ];
  const { fewest_players: fewest = 1, most_players: most = 1 } = workspace.box ?? {};
  const sizes = Array.from({ length: most - fewest + 1 }, (_, place) => `${fewest + place}`);
  const withAll = (/** @type {string[]} */ names) => [
    ...names.map((name) => ({ value: name, label: name })),
    { value: "all", label: "All" },
  ];
  const counts = [30, 100, 400, 2000].map((value) => ({ value, label: value.toLocaleString("en") }));
  return [
    tiles({ label: "Ask the bots", options: questions, value: order.question, onchange: ask, look: "rows" }),
    order.question !== "run" &&
      el(
        "div",
        { class: "asking", "data-key": order.question },
        order.question === "sweep"
          ? sweepChoice(numbers, order.sweep, (changes) => workspace.update(order.sweep, changes))
          : versionChoice(workspace, order),
      ),
    chips("players", "How many players?", withAll(sizes)),
    difficulties.length > 0 &&
      chips("difficulty", "Which difficulty?", withAll(difficulties.map(({ name }) => name))),
    chips("games", "How many games of each?", counts),
  ];
}

/**
 * @param {Workspace} workspace
 * @param {Order} order
 */
function versionChoice(workspace, order) {
  const { comparisons } = stateOf(workspace);
  if (!comparisons) return el("p", { class: "story" }, "Looking through the earlier versions…");
  if (comparisons.length === 0) {
    return el(
      "p",
      { class: "story" },
      "Nothing that the bots would notice has changed yet. Change something, and come back.",
    );
  }
  const options = comparisons.map(({ number, saved, edits }) => ({
    value: number,
    label: edits,
    note: number === 1 ? "Since the original" : `Since ${timeOf(saved)}`,
  }));
  const onchange = (/** @type {number} */ against) => workspace.update(order, { against });
  return tiles({ label: "Which change?", options, value: order.against, onchange, look: "rows" });
}

/**
 * @param {Workspace} workspace
 * @param {Result} result
 */
function findings({ pack }, { report, csv, revision, element }) {
  /** @type {(label: string, text: string, ending: string) => HTMLElement} */
  const downloadButton = (label, text, ending) => {
    const onclick = () => download(new Blob([text]), `${pack.folder}-balance.${ending}`);
    return el("button", { class: "btn", onclick }, icon("download"), label);
  };
  return [
    revision !== pack.revision &&
      el("p", { class: "made is-warning" }, "The pack has changed since this report."),
    el(
      "div",
      { class: "tab-tools" },
      downloadButton("This report", report, "html"),
      downloadButton("Every game, as a sheet", csv, "csv"),
    ),
    element,
  ];
}

/**
 * The content security policy forbids a style element, so the report's is adopted by a shadow root.
 * @param {string} report
 */
function reportElement(report) {
  const part = (/** @type {string} */ name) =>
    report.slice(report.indexOf(`<${name}>`) + name.length + 2, report.indexOf(`</${name}>`));
  const [host, sheet] = [el("div"), new CSSStyleSheet()];
  sheet.replaceSync(part("style"));
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(...new DOMParser().parseFromString(part("main"), "text/html").body.children);
  return persistent(host);
}
