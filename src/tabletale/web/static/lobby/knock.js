/** A far guest's way in: say who you are, and wait for the host to open the door. */

import { request, takeFromAddress } from "../lib/api.js";
import { el, find, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine } from "../panels/controls.js";
import { centredCard } from "./centred-card.js";

const ASK_MILLISECONDS = 1500;
const main = find("main");
const code = takeFromAddress("code") ?? history.state?.code;
const { line, attempt, report } = problemLine();
const name = persistent(
  el("input", { class: "writing", "aria-label": "Your name", maxlength: 30, autocomplete: "given-name" }),
);

/** @param {{status: string | null}} guest */
function show({ status }) {
  const story = (/** @type {string} */ words) => el("p", { class: "story", role: "status" }, words);
  if (status === "allowed") return location.replace(code ? `/join#code=${code}` : "/join");
  if (status === "waiting") {
    setTimeout(look, ASK_MILLISECONDS);
    return patch(main, centredCard("🚪", "Knock, knock!", story("Your host can see you at the door."), line));
  }
  if (!code)
    return patch(main, centredCard("✉️", "Come to play?", story("Open the link that your host sent you.")));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(async () => show(await request("POST", "/api/knock", { body: { code, name: name.value } })));
  };
  patch(
    main,
    centredCard(
      "🚪",
      "Who is there?",
      story(
        status
          ? "Your host did not open the door. You can knock again."
          : "Say your name, and your host will let you in.",
      ),
      el(
        "form",
        { class: "stack", onsubmit },
        name,
        line,
        el("button", { class: "go", type: "submit" }, "Knock", icon("arrow")),
      ),
    ),
  );
}

function look() {
  return report(async () => {
    const guest = await request("GET", "/api/knock").catch((error) => {
      setTimeout(look, ASK_MILLISECONDS);
      throw error;
    });
    show(guest);
  });
}

history.replaceState({ code }, "");
look();
