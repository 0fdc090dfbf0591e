/** Our book: change its title, drop a page, and then read, send or print it. */

import { request, requestBlob } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { addFoot, problemLine } from "./controls.js";
import { flip } from "./network.js";

/** @typedef {{title: string, tables: number, pages: {id: string, title: string, art: string}[]}} Outline */

/** These countries' printers hold Letter, and all others A4. */
const LETTER = /-(US|CA|MX|PH)$/;

/** @param {{table: string, token: string | null, seat?: string}} reader */
export function openOurBook({ table, token, seat = "screen" }) {
  const { line, attempt, report } = problemLine();
  const body = el("div", { class: "our-book stack" });
  const title = persistent(
    el("input", { class: "writing", "aria-label": "The book’s title", maxlength: 80 }),
  );
  const dropped = new Set();
  let [whole, news] = ["table", ""];
  /** @type {Outline | undefined} */
  let outline;

  const address = (/** @type {string} */ file, query = {}) =>
    `/api/tables/${table}/${file}?${new URLSearchParams({ seat, whole, ...query })}`;

  async function load() {
    const suggested = outline?.title ?? "";
    outline = await request("GET", address("book"), { token });
    if (title.value === suggested) title.value = outline?.title ?? "";
    draw();
  }

  /** @param {"pdf" | "html"} kind */
  async function save(kind, fold = "") {
    news = "Making your book…";
    draw();
    try {
      const file = await requestBlob(
        address(`book.${kind}`, { title: title.value, without: [...dropped].join(), fold }),
        token,
      );
      el("a", { href: URL.createObjectURL(file), download: `${title.value || "Our book"}.${kind}` }).click();
      news = fold
        ? "It is in your downloads. Print on both sides, turning on the short edge, and fold the pile in half."
        : "It is in your downloads.";
    } catch (error) {
      news = "";
      throw error;
    } finally {
      draw();
    }
  }

  function draw() {
    const toggle = (/** @type {string} */ id) => () => {
      if (!dropped.delete(id)) dropped.add(id);
      draw();
    };
    const chooseWhole = (/** @type {boolean} */ on) => {
      whole = on ? "campaign" : "table";
      attempt(load);
    };
    patch(
      body,
      title,
      (outline?.tables ?? 1) > 1 && flip("All our adventures in one book", whole === "campaign", chooseWhole),
      el("p", { class: "label" }, "Tap a page to leave it out"),
      el(
        "div",
        { class: "pages" },
        outline?.pages.map(({ id, title: name, art: picture }) =>
          el(
            "button",
            { "data-key": id, role: "checkbox", "aria-checked": !dropped.has(id), onclick: toggle(id) },
            art(picture),
            name,
          ),
        ),
      ),
      el("p", { role: "status" }, news),
    );
  }

  const dialog = openDialog("Our book", body);
  const paper = LETTER.test(navigator.language) ? "letter" : "a4";
  addFoot(
    dialog,
    line,
    el("button", { class: "btn", onclick: () => attempt(() => save("pdf")) }, icon("download"), "PDF"),
    el(
      "button",
      { class: "btn", onclick: () => attempt(() => save("pdf", paper)) },
      icon("printer"),
      "Booklet",
    ),
    el("button", { class: "go", onclick: () => attempt(() => save("html")) }, icon("book"), "Read or send"),
  );
  report(load);
}
