/** The sheet between Start and the table. Everything on it is already chosen, so Play is all that it needs. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon, nodes } from "../lib/dom.js";
import { addFoot, problemLine, tiles } from "../panels/controls.js";
import { inPlaceOf } from "../panels/giving-up.js";
import { openRules } from "../panels/rules.js";
import { confirmWarning } from "../table/warning.js";
import { adventureChoices, ownSettings } from "./adventures.js";
import { cover, themed } from "./boxes.js";
import { partyChoice, recentCampaigns, usualParty } from "./keepsake.js";
import { settingControls } from "./settings.js";
import { carryOn, startTable } from "./tables.js";

/** @import { Adventure, Box } from "../lib/types.js" */
/** @import { Campaign, Party } from "./keepsake.js" */
/** @typedef {{game: string, adventure: string, players: number, gm: string, settings: Record<string, unknown>}} Order */

/**
 * @param {Box} box
 * @param {Adventure} [adventure]
 */
export async function openSetup(box, adventure) {
  // With no answer now, Play will say what is wrong.
  const campaigns = await recentCampaigns(box).catch(() => []);
  if (document.querySelector(".is-setup")) return;
  const blanks = el("div", { class: "blanks setup" });
  let party = usualParty(campaigns);
  let order = firstOrder(box, party.campaign, adventure);
  let usualAdventure = order.adventure;
  const showBlanks = () => {
    blanks.hidden = Boolean(party.resume);
    blanks.replaceChildren(
      ...nodes([
        adventures(box, order),
        headcount(box, order),
        box.gm_title && gameMaster(box.gm_title, order),
        settingControls(ownSettings(box), order.settings),
      ]),
    );
  };
  const choose = (/** @type {Party} */ chosen) => {
    const picked = box.adventures.find(({ id }) => id === order.adventure && id !== usualAdventure);
    party = chosen;
    order = firstOrder(box, party.campaign, picked ?? adventure);
    usualAdventure = picked ? "" : order.adventure;
    showBlanks();
  };
  showBlanks();

  const { line, attempt } = problemLine();
  const begin = () => beginPlaying(order, party);
  const dialog = themed(
    box,
    openDialog(box.name, campaigns.length > 0 && partyChoice(campaigns, choose), blanks),
  );
  const play = el("button", { class: "go", onclick: () => attempt(begin) }, icon("play"), "Play");
  dialog.classList.add("is-setup");
  addFoot(
    dialog,
    line,
    el("button", { class: "btn", onclick: () => openRules(box.id) }, icon("book"), "Rules"),
    play,
  );
  play.focus();
  // Back from the table must not find this sheet still open, one tap from a second table.
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

/**
 * @param {Order} order
 * @param {Party} party
 */
async function beginPlaying(order, { campaign, resume }) {
  if (!campaign) return startTable(order);
  const { card } = campaign;
  if (resume) return carryOn(card);
  const create = () => startTable({ ...order, campaign: card.campaign });
  if (card.outcome) return create();
  const warning = `“${card.name}” is not finished, and this ends it for everyone. The heroes keep their names and pictures.`;
  if (await confirmWarning({ label: "Give that game up", warning })) await inPlaceOf(card.id, create);
}

/**
 * What the sheet starts at: as it was last time in a campaign that goes on, and otherwise as the box suggests.
 * @param {Box} box
 * @param {Campaign | undefined} latest
 * @param {Adventure} [adventure]
 * @returns {Order}
 */
function firstOrder(box, latest, adventure) {
  const seats = latest?.info.chairs.map((chair) => chair.seat) ?? [];
  const following = latest?.card.outcome?.next ?? latest?.info.adventure;
  return {
    game: box.id,
    adventure: (adventure ?? box.adventures.find(({ id }) => id === following) ?? box.adventures[0]).id,
    players: seats.filter((seat) => seat !== "gm").length || box.usual_players,
    gm: seats.includes("gm") ? "human" : "auto",
    settings: { ...latest?.info.settings },
  };
}

/**
 * @param {Box} box
 * @param {Order} order
 */
function adventures(box, order) {
  const blurb = el("p", { class: "story setup-blurb", "aria-live": "polite" });
  const all = adventureChoices(box);
  const choose = (/** @type {string} */ chosen) => {
    const {
      adventure = order.adventure,
      settings,
      blurb: words = "",
    } = all.find(({ id }) => id === chosen) ?? {};
    Object.assign(order, { adventure });
    Object.assign(order.settings, settings);
    blurb.textContent = words;
  };
  choose(order.adventure);
  const options = all.map((one) => ({
    value: one.id,
    label: one.name,
    picture: one.art ? art(one.art) : cover(box),
  }));
  const label = `Which ${box.adventure_title}?`;
  const blank = tiles({ label, options, value: order.adventure, onchange: choose, look: "cards" });
  blank.append(blurb);
  return blank;
}

/**
 * @param {Box} box
 * @param {{players: number}} order
 */
export function headcount({ fewest_players: fewest, most_players: most, player_title: title }, order) {
  const pawn = (/** @type {number} */ index) =>
    el("i", { class: "pawn", style: { "--seat": `var(--seat-${(index % 6) + 1})` } });
  const options = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index).map((count) => ({
    value: count,
    label: String(count),
    picture: Array.from({ length: count }, (_, index) => pawn(index)),
  }));
  const onchange = (/** @type {number} */ players) => Object.assign(order, { players });
  const blank = tiles({
    label: `How many ${title}s?`,
    options,
    value: order.players,
    onchange,
    look: "cards",
  });
  blank.classList.add("headcount");
  return blank;
}

/**
 * @param {string} title
 * @param {{gm: string}} order
 */
export function gameMaster(title, order) {
  const blank = tiles({
    label: `Who is the ${title}?`,
    options: [
      { value: "auto", label: "Tabletale", note: "So everyone can play", picture: art("🤖") },
      { value: "human", label: "One of us", note: "With secrets and tools", picture: art("🧙") },
    ],
    value: order.gm,
    onchange: (gm) => Object.assign(order, { gm }),
    look: "cards",
  });
  blank.classList.add("game-master");
  return blank;
}
