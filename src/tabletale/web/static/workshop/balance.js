/** The Balance tab: bots play the pack many times, and their report is shown in the page. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { problemLine, redraw, tiles } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { runJob } from "./job.js";
import { download, placard } from "./parts.js";
import { sweepChoice } from "./sweep.js";
import { counted, listed } from "./words.js";

/** @import { Tile } from "../panels/controls.js" */
/** @import { Bench } from "./bench.js" */
/** @import { PackNumber, Sweep } from "./sweep.js" */
/** @typedef {{difficulties: {name: string, usual: boolean}[], numbers: PackNumber[]}} Choices */
/** @typedef {{report: string, csv: string}} Findings */
/**
 * @typedef {object} Order
 * @property {"run" | "compare" | "sweep"} question
 * @property {number} games
 * @property {string} players
 * @property {string} [difficulty]
 * @property {number} [against]
 * @property {Sweep} sweep
 */

const RECENT_VERSIONS = 3;

/** @param {Bench} bench */
export function balanceTab(bench) {
  /** @type {{order: Order, found?: Findings, revision?: number}} */
  const kept = bench.memory.balance ?? {
    order: { question: "run", games: 100, players: `${bench.box?.usual_players}`, sweep: {} },
  };
  bench.memory.balance = kept;
  const { line, report } = problemLine();
  const [form, where, shown] = [el("div", { class: "blanks" }), el("div"), el("div", { class: "findings" })];
  const go = el("button", { class: "go", disabled: true }, icon("play"), "Let the bots play");
  let playing = false;

  const show = () => redraw(shown, kept.found && findings(bench, kept.found, kept.revision));
  go.onclick = async () => {
    const body = bodyOf(kept.order);
    if (typeof body === "string") return redraw(where, el("p", { class: "problem", role: "alert" }, body));
    const { revision } = bench.pack;
    go.disabled = playing = true;
    const found = await runJob(where, "The bots are playing", `${bench.path}/balance`, body);
    go.disabled = playing = false;
    if (!found) return;
    Object.assign(kept, { found, revision });
    show();
    shown.scrollIntoView({ block: "start" });
  };
  const load = () =>
    report(async () => {
      show();
      go.disabled = true;
      if (bench.pack.errors) {
        return redraw(form, placard("🔧", "Not yet", "The bots will play once the problems are mended."));
      }
      redraw(form, blanks(bench, await asHost("GET", `${bench.path}/balance`), kept.order));
      go.disabled = playing;
    });
  bench.onchange = load;
  load();
  return el("div", { class: "balance" }, form, line, go, where, shown);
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
 * @param {Bench} bench
 * @param {Choices} choices
 * @param {Order} order
 */
function blanks(bench, { difficulties, numbers }, order) {
  /** @type {(key: keyof Order, label: string, options: Tile[]) => HTMLElement} */
  const chips = (key, label, options) => {
    const onchange = (/** @type {unknown} */ value) => Object.assign(order, { [key]: value });
    return el(
      "div",
      { class: "aside" },
      tiles({ label, options, value: order[key], onchange, look: "chips" }),
    );
  };
  const more = el("div", { class: "asking" });
  const ask = (/** @type {Order["question"]} */ question) => {
    order.question = question;
    more.hidden = question === "run";
    redraw(more, question === "sweep" ? sweepChoice(numbers, order.sweep) : versionChoice(bench, order));
  };
  ask(order.question);
  const questions = [
    { value: "run", label: "How hard is it?", note: "And what makes it so", picture: art("⚖️") },
    { value: "compare", label: "What did my change do?", note: "Now, against before", picture: art("🔬") },
    { value: "sweep", label: "What if?", note: "Try other values of a number", picture: art("🎚️") },
  ];
  const { fewest_players: fewest = 1, most_players: most = 1 } = bench.box ?? {};
  const sizes = Array.from({ length: most - fewest + 1 }, (_, place) => `${fewest + place}`);
  const withAll = (/** @type {string[]} */ names) => [
    ...names.map((name) => ({ value: name, label: name })),
    { value: "all", label: "All" },
  ];
  order.difficulty ??= difficulties.find(({ usual }) => usual)?.name;
  const counts = [30, 100, 400, 2000].map((value) => ({ value, label: value.toLocaleString("en") }));
  return [
    tiles({ label: "Ask the bots", options: questions, value: order.question, onchange: ask, look: "rows" }),
    more,
    chips("players", "How many players?", withAll(sizes)),
    difficulties.length > 0 &&
      chips("difficulty", "Which difficulty?", withAll(difficulties.map(({ name }) => name))),
    chips("games", "How many games of each?", counts),
  ];
}

/**
 * The latest few, and the first.
 * @param {Bench} bench
 * @param {Order} order
 */
function versionChoice({ pack: { versions } }, order) {
  const offered = versions.flatMap(({ number }, place) => {
    if (place === 0 || (place > RECENT_VERSIONS && place < versions.length - 1)) return [];
    const { changed } = versions[place - 1];
    const label = number === 1 ? "The original" : `${counted(place, "save")} ago`;
    const note = changed.length ? `Before you changed ${listed(changed)}` : `Version ${number}`;
    return [{ value: number, label, note: number === 1 ? "As it began" : note }];
  });
  order.against = offered[0]?.value;
  if (offered.length === 0) {
    return el("p", { class: "story" }, "There is only one version so far. Change something, and come back.");
  }
  const onchange = (/** @type {number} */ against) => Object.assign(order, { against });
  return tiles({ label: "Against which?", options: offered, value: order.against, onchange, look: "rows" });
}

/**
 * @param {Bench} bench
 * @param {Findings} found
 * @param {number | undefined} revision Of the pack that was played.
 */
function findings({ pack }, { report, csv }, revision) {
  /** @type {(label: string, text: string, ending: string) => HTMLElement} */
  const keep = (label, text, ending) => {
    const onclick = () => download(new Blob([text]), `${pack.folder}-balance.${ending}`);
    return el("button", { class: "btn", onclick }, icon("download"), label);
  };
  return [
    revision !== pack.revision &&
      el("p", { class: "made is-warning" }, "The pack has changed since this report."),
    el(
      "div",
      { class: "tab-tools" },
      keep("This report", report, "html"),
      keep("Every game, as a sheet", csv, "csv"),
    ),
    inPage(report),
  ];
}

/**
 * The content security policy forbids a style element, so the report's is adopted, in a root of its own.
 * @param {string} report
 */
function inPage(report) {
  const part = (/** @type {string} */ name) =>
    report.slice(report.indexOf(`<${name}>`) + name.length + 2, report.indexOf(`</${name}>`));
  const [host, sheet] = [el("div"), new CSSStyleSheet()];
  sheet.replaceSync(part("style"));
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(...new DOMParser().parseFromString(part("main"), "text/html").body.children);
  return host;
}
