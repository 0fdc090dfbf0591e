/** My idea on the screen: the box and the pictures, then the moves to choose from, then how it came out. */

import { art, face } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { hush, speak } from "../panels/voice.js";
import { die, percent, sum } from "../widgets/parts/dice.js";
import { pips, tick } from "../widgets/parts/small.js";
import { characterAt, GM } from "./seats.js";

/** @import { Child, FieldEvent } from "../lib/dom.js" */
/** @import { GameEvent, IdeaPrompt, Suggestion, Thing, Understood } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** As in engine/ideas.py. */
const LONGEST_IDEA = 300;
const CHANCE_PIPS = 6;

/**
 * It takes the place of the prompt bar, so that the map stays in view.
 * @param {Table} table
 * @param {IdeaPrompt} prompt
 */
export function ideaSheet(table, prompt) {
  const parts = table.idea.choosing ? moves(table) : asking(table, prompt);
  return el(
    "section",
    { class: ["idea", table.idea.choosing && "is-choosing"], "aria-label": "My idea" },
    parts,
  );
}

/**
 * @param {Table} table
 * @param {IdeaPrompt} prompt
 */
function asking({ idea }, { question, pictures = true }) {
  const deeds = pictures ? (idea.answer?.pictures ?? []) : [];
  const { thing } = idea;
  const box = el("input", {
    type: "text",
    class: "words-box",
    "aria-label": question,
    placeholder: "I…",
    value: idea.words,
    maxlength: LONGEST_IDEA,
    enterkeyhint: "go",
    autocomplete: "off",
    oninput: (/** @type {FieldEvent} */ { currentTarget }) => {
      idea.words = currentTarget.value;
    },
    onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) => {
      if (key === "Enter" && !isComposing) idea.tryIt();
    },
  });
  return [
    el(
      "header",
      { "data-key": "head" },
      face({ art: idea.reply ? "🤔" : "💡" }),
      el("div", null, el("h2", null, "My idea"), el("p", { role: "status" }, idea.reply || question)),
      thing &&
        el(
          "button",
          { class: "btn about", "aria-label": `Not about ${thing.name}`, onclick: () => idea.aim([]) },
          art(thing.art ?? ""),
          el("span", null, thing.name),
          icon("close"),
        ),
    ),
    box,
    deeds.length > 0 && [
      el("p", { class: "label or" }, "Or tap a picture"),
      el(
        "div",
        { class: "deeds" },
        deeds.map(({ approach, label, art: picture }) =>
          el(
            "button",
            { class: "action", onclick: () => idea.tryIt(approach) },
            art(picture),
            el("span", null, label),
          ),
        ),
        el(
          "button",
          {
            class: "action read",
            "aria-label": "Read them to me",
            onclick: () => read(deeds.map(({ label }) => label)),
          },
          icon("speaker"),
        ),
      ),
    ],
    el(
      "footer",
      { "data-key": "foot" },
      el("button", { class: "btn", "data-key": "no", onclick: () => idea.close() }, icon("close"), "Not now"),
      idea.canInsist &&
        el(
          "button",
          { class: "btn", "data-key": "insist", onclick: () => idea.insist() },
          art("📜"),
          "It’s in our story!",
        ),
      el("button", { class: "go", "data-key": "try", onclick: () => idea.tryIt() }, "Try it", icon("arrow")),
    ),
  ];
}

/** @param {Table} table */
function moves(table) {
  const { idea, selection, update } = table;
  const { suggestions = [], pictures = [] } = idea.answer ?? {};
  const seat = update.table.seat === GM ? (update.view.acting ?? GM) : update.table.seat;
  const { preview } = selection.choice ?? {};
  const sides = preview?.die || idea.picked?.die;
  const said = idea.words.trim()
    ? `“${idea.words.trim()}”`
    : pictures.find((one) => one.approach === idea.approach)?.label;
  const aloud = suggestions.map(({ label, effect = "" }) => `${label}. ${effect}`);
  return [
    el(
      "header",
      { "data-key": "said" },
      face(characterAt(update.table, seat).face),
      el(
        "button",
        { class: "said", onclick: () => idea.rethink() },
        el("span", null, said ?? "Hmm…"),
        icon("pencil"),
      ),
      el(
        "button",
        { class: "btn", "aria-label": "Read them to me", onclick: () => read(aloud) },
        icon("speaker"),
      ),
    ),
    el(
      "h2",
      { role: "status", class: !idea.reply && "is-stock" },
      idea.reply || (suggestions.length > 1 ? "Good one! Which way?" : "Good one! Like this?"),
    ),
    litThings(idea.answer),
    el(
      "div",
      { class: "moves" },
      suggestions.map((move) => moveCard(table, move)),
    ),
    el(
      "footer",
      { "data-key": "foot" },
      el(
        "button",
        { class: "btn", "data-key": "else", onclick: () => idea.rethink() },
        art("💡"),
        "Something else",
      ),
      sides
        ? el(
            "button",
            { class: "btn", "data-key": "real", onclick: () => idea.confirm({ real_dice: true }) },
            art("🎲"),
            "Real die",
          )
        : null,
      el(
        "button",
        { class: "go", "data-key": "confirm", onclick: () => idea.confirm({}) },
        icon("check"),
        el("span", null, sides ? "Roll!" : preview?.confirm || "Do it!"),
        sides ? el("span", { "aria-hidden": true }, die({ sides, face: sides })) : null,
      ),
    ),
  ];
}

/**
 * The cues that the words used. A phone has no room for their cards beside the moves.
 * @param {Understood | undefined} answer
 */
function litThings(answer) {
  const lit = answer?.things.filter(({ id, kind }) => kind === "cue" && answer.lit.includes(id)) ?? [];
  const chip = (/** @type {Thing} */ thing) => el("li", null, art(thing.art ?? ""), thing.name, art("✨"));
  return lit.length > 0 && el("ul", { class: "lit", "aria-label": "Cues in your story" }, lit.map(chip));
}

/**
 * @param {Table} table
 * @param {Suggestion} move
 */
function moveCard({ idea }, move) {
  const picked = move === idea.picked;
  const target = idea.answer?.things.find(({ id }) => id === move.target);
  const kind = idea.answer?.pictures.find(({ approach }) => approach === move.approach);
  const { chance, die: sides, test, label, effect = "" } = move;
  // The player's own words may not say who it is done to.
  const unnamed = target?.kind === "foe" && !`${label} ${effect}`.includes(target.name);
  const odds = typeof chance === "number" && {
    label: "Chance",
    value: Math.round(chance * CHANCE_PIPS),
    of: CHANCE_PIPS,
  };
  return el(
    "button",
    { class: ["move", picked && "is-picked"], "aria-pressed": picked, onclick: () => idea.pick(move) },
    el(
      "span",
      { class: "scene" },
      kind && el("span", { class: "tag" }, move.is_own ? "My way" : kind.label),
      art(move.art),
      target?.art && target.art !== move.art && [icon("arrow"), art(target.art)],
    ),
    el(
      "span",
      { class: "grow" },
      el("b", null, label),
      effect && el("span", { class: "effect" }, unnamed ? `${target.name}: ${effect}` : effect),
      el(
        "span",
        { class: "test" },
        sides ? el("span", { "aria-hidden": true }, die({ sides, face: sides })) : null,
        test && el("span", { class: "grow" }, test),
        odds && pips({ ...odds, shape: "round", tone: "good" }, percent(chance ?? 0)),
      ),
    ),
    picked && tick(),
  );
}

/** @param {string[]} lines */
function read(lines) {
  hush();
  for (const line of lines) speak(line);
}

/**
 * How an idea came out, low on the screen so that the piece it was done to stays in view.
 * @param {GameEvent} event
 * @param {number} line
 * @param {Child} footer
 */
export function ideaOutcome({ roll, text, quote, art: picture }, line, footer) {
  const band = (/** @type {{faces: string, result: string}} */ { faces, result }) =>
    el("li", { class: result === roll?.result.text && "is-lit" }, el("b", null, faces), result);
  const at = quote ? text.indexOf(quote) : -1;
  const story =
    quote && at >= 0 ? [text.slice(0, at), el("mark", null, quote), text.slice(at + quote.length)] : text;
  return el(
    "section",
    { class: "storybook idea-outcome", "aria-label": "The story", "data-key": line },
    roll
      ? el("header", null, el("p", { class: "label" }, roll.title), sum(roll))
      : el("header", null, art(picture ?? "💡")),
    roll?.bands?.length ? el("ul", { class: "bands" }, roll.bands.map(band)) : null,
    el("p", { class: "story", tabindex: 0 }, story),
    footer,
  );
}
