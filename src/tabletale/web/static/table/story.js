/** The whole log, read as a story, and the way back to an earlier point of it. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { sum } from "../widgets/parts/dice.js";

import { starButton } from "./stars.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Line } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function openStory(table) {
  return table.attempt(async () => {
    /** @type {{lines: Line[]}} */
    const { lines } = await table.call("GET", "log");
    const wayBack = (/** @type {Line} */ line) =>
      table.update.table.may_rewind &&
      line.decision !== undefined &&
      el(
        "button",
        {
          class: "btn",
          "aria-label": `Go back to here: ${line.event.text}`,
          onclick: () => askToRewind(table, line, dialog),
        },
        icon("undo"),
        el("span", null, "Go back to here"),
      );
    const tale = el(
      "ol",
      { class: "tale" },
      lines.map((line) =>
        storyLine(line, [
          line.event.style !== "minor" && line.event.style !== "heading" && starButton(table, line.n),
          wayBack(line),
        ]),
      ),
    );
    const dialog = openDialog(
      "The story so far",
      lines.length > 0 ? tale : el("p", { class: "story" }, "It has not begun yet."),
    );
    dialog.classList.add("is-wide");
    tale.lastElementChild?.scrollIntoView();
  });
}

/**
 * @param {Line} line
 * @param {Child} [button]
 */
export function storyLine({ event }, button) {
  return el(
    "li",
    { class: `is-${event.style ?? "line"}` },
    art(event.art ?? ""),
    el(
      "div",
      { class: "grow" },
      event.speaker && el("p", { class: "label" }, event.speaker),
      el(event.style === "heading" ? "h3" : "p", { class: event.style === "story" && "story" }, event.text),
      event.roll && sum(event.roll),
    ),
    button,
  );
}

/**
 * @param {Table} table
 * @param {Line} line
 * @param {HTMLDialogElement} story
 */
function askToRewind(table, line, story) {
  const rewind = () => {
    dialog.close();
    story.close();
    table.send({ type: "table.rewind", to: line.decision });
  };
  const dialog = openDialog(
    "Go back to just before this?",
    el("ol", { class: "tale" }, storyLine(line)),
    el("p", null, "This, and all that came after it, is taken back for everyone."),
    el("button", { class: "go", onclick: rewind }, icon("undo"), "Go back"),
  );
}
