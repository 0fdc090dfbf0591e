/** What a visitor sees instead of the lobby: no key, the wrong key, or no server. */

import { keepHostKey } from "../lib/api.js";
import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * One sheet of paper in the middle of the table, under a picture.
 * @param {string} picture
 * @param {string} title
 * @param {...Child} content
 */
export function centredCard(picture, title, ...content) {
  return el(
    "section",
    { class: "paper centred-card" },
    el("span", { class: "face" }, art(picture)),
    el("h2", { tabindex: -1 }, title),
    content,
  );
}

/** @param {{wrongKey: boolean, retry: () => void}} visit */
export function keyNeeded({ wrongKey, retry }) {
  const link = el("input", {
    class: "writing",
    "aria-label": "The host’s link or key",
    placeholder: "Or paste it here",
    name: "link",
    autocomplete: "off",
    autocapitalize: "none",
    required: true,
  });
  const onsubmit = (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const pasted = event.currentTarget.link.value.trim();
    const key = new URLSearchParams(pasted.split("#")[1]).get("key") ?? pasted;
    // What could not travel in a header is no key, and may as well be refused as a wrong one.
    keepHostKey(key.replace(/[^ -~]/g, "?"));
    retry();
  };
  return centredCard(
    "👋",
    "Come to play?",
    el("p", { class: "story" }, "Ask whoever is hosting for the code on their screen."),
    el("a", { class: "go", href: "/join" }, "Join a game", icon("arrow")),
    el(
      "div",
      { class: "centred-card-aside" },
      el("h3", null, "Are you the host?"),
      wrongKey &&
        el(
          "p",
          { class: "problem", role: "alert" },
          "That key does not fit. It may be from another computer, or this phone may have been unpaired.",
        ),
      el(
        "p",
        null,
        "Open the link that ",
        el("code", null, "tabletale"),
        " printed when it started. It has your key in it.",
      ),
      el("form", { class: "row", onsubmit }, link, el("button", { class: "btn", type: "submit" }, "Open")),
    ),
  );
}

/**
 * @param {string} sentence
 * @param {() => void} retry
 */
export function noAnswer(sentence, retry) {
  return centredCard(
    "🔌",
    "Nobody home?",
    el("p", { class: "story", role: "alert" }, sentence),
    el("button", { class: "go", onclick: retry }, "Try again"),
  );
}
