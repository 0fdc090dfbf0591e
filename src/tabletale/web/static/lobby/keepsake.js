/** "Who is going?": the heroes of an earlier campaign, with whatever else the box keeps, or a new party. */

import { art } from "../lib/art.js";
import { tiles } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { lastPlayed, listTables, party } from "./tables.js";

/** @import { Box, TableInfo } from "../lib/types.js" */
/** @import { Table } from "./tables.js" */
/** @typedef {{card: Table, info: TableInfo}} Campaign Its latest table. */
/** @typedef {{campaign?: Campaign, resume?: boolean}} Party With `resume`, its unfinished game is gone back to. */

const MOST_CAMPAIGNS = 3;

/**
 * The campaigns of this game that were played most lately. One whose save cannot be opened is left out.
 * @param {Box} box
 * @returns {Promise<Campaign[]>}
 */
export async function recentCampaigns(box) {
  const cards = await listTables([box], { game: box.id, only: "latest", limit: MOST_CAMPAIGNS });
  const opened = await Promise.allSettled(
    cards.map(async (card) => {
      return { card, info: (await asHost("GET", `/api/tables/${card.id}?seat=screen`)).table };
    }),
  );
  return opened.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
}

/**
 * What is chosen to begin with. It never gives up an unfinished game.
 * @param {Campaign[]} campaigns
 * @returns {Party}
 */
export function usualParty([campaign]) {
  if (campaign?.card.outcome) return { campaign };
  return campaign?.card.box.keepsake ? { campaign, resume: true } : {};
}

/**
 * @param {Campaign[]} campaigns
 * @param {(party: Party) => void} onchange
 */
export function partyChoice(campaigns, onchange) {
  const [latest] = campaigns;
  const { card: newest } = latest;
  const resume = {
    party: { campaign: latest, resume: true },
    label: "Finish our game",
    note: `${newest.recap.place}, ${lastPlayed(newest)}`,
    picture: art("🔖"),
  };
  const ours = campaigns.map((campaign) => ({
    party: { campaign },
    label: "Our heroes",
    note: describe(campaign, campaign === latest),
    picture: party(campaign.card),
  }));
  const afresh = { party: {}, label: "Start afresh", note: "With new heroes", picture: art("🌱") };
  /** @type {{party: Party, label: string, note: string, picture: HTMLElement}[]} */
  const choices = [...(newest.outcome ? [] : [resume]), ...ours, afresh];
  const usual = usualParty(campaigns);
  const blank = tiles({
    label: "Who is going?",
    options: choices.map(({ label, note, picture }, value) => ({ label, note, picture, value })),
    value: choices.findIndex(
      (one) => one.party.campaign === usual.campaign && one.party.resume === usual.resume,
    ),
    onchange: (index) => onchange(choices[index].party),
    look: "cards",
  });
  blank.classList.add("keepsake");
  return blank;
}

/**
 * @param {Campaign} campaign
 * @param {boolean} latest
 */
function describe({ card }, latest) {
  const { keepsake } = card.box;
  if (latest && keepsake) {
    return card.outcome ? `Keep our ${keepsake}` : `Keep our ${keepsake}, but give that game up`;
  }
  return card.outcome ? `From “${card.name}”, ${lastPlayed(card)}` : `Give up “${card.name}” for this`;
}
