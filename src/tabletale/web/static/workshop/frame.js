/** What surrounds every tab of an open pack: the rail, the row of tabs, and the bar with Playtest. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { plural } from "../lib/text.js";
import { pick } from "./maker/picking.js";
import { COVER, shelvesOf } from "./maker/stage.js";
import { openMore, openPrinting, sendAsOneFile } from "./outputs.js";
import { openPlaytest, playtest } from "./playtest.js";
import { hashFor } from "./routes.js";
import { kindOf } from "./status.js";
import { TABS } from "./tabs.js";

/** @import { FieldEvent } from "../lib/dom.js" */
/** @import { Shelf } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */

const MOST_SHELVES = 7;

/** @param {Workspace} workspace */
export function rail(workspace) {
  const { pack, box, draft, outbox } = workspace;
  /** @type {(name: string, sign: Parameters<typeof icon>[0], job: (workspace: Workspace) => unknown) => HTMLElement} */
  const tool = (name, sign, job) =>
    el(
      "button",
      { class: "btn", "aria-label": name, onclick: () => workspace.attempt(() => job(workspace)) },
      icon(sign),
      el("span", null, name),
    );
  const name = `${draft?.get([COVER, "name"]) ?? pack.name}`;
  const oninput = (/** @type {FieldEvent} */ event) => draft && renamePack(draft, event.currentTarget.value);
  const title = el("input", {
    value: name,
    "aria-label": "Name of the pack",
    disabled: !draft,
    size: 1,
    oninput,
    onfocus: (/** @type {FieldEvent} */ event) => event.currentTarget.select(),
  });
  const status = outbox.offline ? "Kept here until Tabletale answers" : outbox.isEmpty ? "Saved" : "Saving…";
  return el(
    "header",
    { class: "workspace-rail" },
    el(
      "a",
      { class: "btn", href: "#", "aria-label": "Workshop" },
      icon("back"),
      el("span", null, "Workshop"),
    ),
    el("h1", { class: "unseen" }, name),
    el("label", { class: "pack-name" }, el("span", { "data-text": name }, title), icon("pencil")),
    el("p", null, kindOf(pack, box)),
    el(
      "span",
      { class: "live", role: "status" },
      icon(outbox.offline ? "wifi" : outbox.isEmpty ? "check" : "pencil"),
      status,
    ),
    tool("Print", "printer", openPrinting),
    tool("Send", "upload", sendAsOneFile),
    tool("More", "menu", openMore),
  );
}

/**
 * The chapter, book or mission follows, if it has gone by the same name.
 * @param {import("./maker/draft.js").Draft} draft
 * @param {string} name
 */
function renamePack(draft, name) {
  // A pack with no name could not be read at all.
  if (!name.trim()) return;
  const old = draft.get([COVER, "name"]);
  const titles = Object.keys(draft.doc).flatMap((kind) => [
    [kind, "name"],
    [kind, "title"],
  ]);
  draft.together(() => {
    for (const place of titles.filter((one) => draft.get(one) === old)) draft.set(place, name);
  });
}

/** @param {Workspace} workspace */
export function tabRow(workspace) {
  const { draft, pack, tab } = workspace;
  const shelves = draft ? shelvesOf(draft) : [];
  const room = shelves.length > MOST_SHELVES + 1 ? MOST_SHELVES - 1 : shelves.length;
  const shown = shelves.filter(({ key }, n) => n < room || key === tab || key === COVER);
  const rest = shelves.filter((shelf) => !shown.includes(shelf));
  const link = (/** @type {Shelf} */ { key, label, art: picture }) =>
    el(
      "a",
      { href: hashFor(pack.folder, key), "aria-current": key === tab, "data-key": key },
      el("span", { class: "tab-picture" }, art(picture)),
      label,
      draft?.problems.some(({ place }) => place[0] === key) &&
        el("i", { class: "warn", "aria-hidden": true }, "!"),
    );
  const more = async () => {
    const key = await pick(
      "What else is in it",
      rest.map(({ key, label, art }) => ({ value: key, label, art })),
    );
    if (key) location.hash = hashFor(pack.folder, key);
  };
  return el(
    "nav",
    { class: "shelf-tabs", "aria-label": "Parts of the pack" },
    shown.map(link),
    rest.length > 0 && el("button", { onclick: more }, icon("plus"), "Other cards"),
    el("span", { class: "grow" }),
    TABS.filter(({ key, when }) => key === tab || !when || when(workspace)).map(link),
  );
}

/**
 * @param {Workspace} workspace
 * @param {string[]} words A picture, a title and a hint.
 */
export function bar(workspace, [picture, title, hint]) {
  const { pack, box, draft } = workspace;
  const count = draft ? draft.problems.length : pack.errors;
  const canPlay = box && !pack.library;
  return el(
    "footer",
    { class: "workspace-bar paper" },
    el("span", { class: "face" }, art(picture)),
    el("div", { class: "grow" }, el("h2", null, title), el("p", null, hint)),
    count > 0 &&
      el(
        "a",
        { class: "btn", href: hashFor(pack.folder, "problems") },
        el("i", { class: "warn" }, count),
        pack.errors > 0 ? plural(count, "thing to fix", "things to fix") : "to look at",
      ),
    draft &&
      el(
        "button",
        { class: "btn", "data-key": "undo", disabled: !draft.undos.length, onclick: () => workspace.undo() },
        icon("undo"),
        "Undo",
      ),
    canPlay &&
      el(
        "button",
        {
          class: "btn",
          "data-key": "party",
          "aria-label": "Who playtests",
          onclick: () => workspace.attempt(() => openPlaytest(workspace)),
        },
        icon("person"),
        workspace.party.players,
      ),
    canPlay &&
      el(
        "button",
        { class: "go", onclick: () => workspace.attempt(() => playtest(workspace)) },
        icon("play"),
        "Playtest",
      ),
  );
}
