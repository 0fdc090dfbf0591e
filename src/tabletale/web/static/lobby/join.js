/** The guests' way in: a code, scanned or typed, and then a tap on their hero. */

import { keepHostKey, Refused, request, takeFromAddress } from "../lib/api.js";
import { el, find, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { applyTheme } from "../lib/theme.js";
import { problemLine } from "../panels/controls.js";
import { centredCard } from "./centred-card.js";
import { guestPass, seatChooser } from "./seats.js";

/** @import { Box } from "../lib/types.js" */
/** @typedef {{picture: string, title: string, help: string, button: string, use: (code: string) => Promise<void>}} Errand */

const CODE_LENGTH = 6;
const main = find("main");

/** @type {Errand} */
const JOINING = {
  picture: "🪑",
  title: "What’s the code?",
  help: "It is on the host’s screen, under “Pull up a chair”.",
  button: "Join",
  use: showSeats,
};

/** @type {Errand} */
const PAIRING = {
  picture: "📱",
  title: "Pair this phone",
  help: "In the lobby on your computer, tap “Pair my phone” to get a code.",
  button: "Pair",
  async use(code) {
    keepHostKey((await request("POST", "/api/pair", { body: { code } })).key);
    location.replace("/");
  },
};

/**
 * @param {Errand} errand
 * @param {string | null} [scanned] A code that came with the address, to be tried at once.
 */
function askCode(errand, scanned) {
  const { line, attempt } = problemLine();
  const input = persistent(
    el("input", {
      class: "writing code",
      "aria-label": "Code",
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      value: scanned,
    }),
  );
  const submit = () =>
    attempt(async () => {
      const code = input.value.replace(/\s/g, "");
      if (code.length !== CODE_LENGTH)
        throw new Refused(422, `A code has ${CODE_LENGTH} letters and numbers.`);
      await errand.use(code);
    });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  const [other, otherLabel] =
    errand === JOINING ? [PAIRING, "Pair the host’s phone"] : [JOINING, "Join a game instead"];
  patch(
    main,
    centredCard(
      errand.picture,
      errand.title,
      el("p", { class: "story" }, errand.help),
      el(
        "form",
        { class: "stack", onsubmit },
        input,
        line,
        el("button", { class: "go", type: "submit" }, errand.button, icon("arrow")),
      ),
      el("button", { class: "quiet", onclick: () => askCode(other) }, otherLabel),
    ),
  );
  if (scanned) submit();
  else input.focus();
}

/** @param {string} code */
async function showSeats(code) {
  const [found, boxes] = await Promise.all([
    request("POST", "/api/join", { body: { code } }),
    request("GET", "/api/games"),
  ]);
  const token = guestPass(found);
  const table = token ? await request("POST", "/api/join", { body: { code, token } }) : found;
  const box = boxes.find((/** @type {Box} */ { id }) => id === table.game);
  applyTheme(box.theme);
  // Reload and Back come here again, without the code staying in the address.
  history.replaceState({ code }, "");
  patch(
    main,
    seatChooser({ ...table, code, box }, () => askCode(JOINING)),
  );
  find("h2", main).focus();
}

function arrive() {
  const pairing = takeFromAddress("pair");
  if (pairing) askCode(PAIRING, pairing);
  else askCode(JOINING, takeFromAddress("code") ?? history.state?.code);
}

addEventListener("hashchange", arrive);
addEventListener("pageshow", (event) => event.persisted && arrive());
arrive();
