/** A game that keeps something from one play to the next goes on with its latest campaign, unless told not to. */

import { art } from "../lib/art.js";
import { tiles } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { lastPlayed, listTables, party } from "./tables.js";

/** @import { Box, TableInfo } from "../lib/types.js" */
/** @import { Table } from "./tables.js" */
/** @typedef {{card: Table, info: TableInfo}} Latest */
/** @typedef {"finish" | "keep" | "afresh"} Way */

/**
 * The last table of the campaign that was played most lately, if the box has a keepsake.
 * @param {Box} box
 * @returns {Promise<Latest | undefined>}
 */
export async function latestTable(box) {
  if (!box.keepsake) return undefined;
  const card = (await listTables([box])).find(
    ({ next, archived, playtest }) => !(next || archived || playtest),
  );
  return card && { card, info: (await asHost("GET", `/api/tables/${card.id}?seat=screen`)).table };
}

/**
 * A campaign has one table in play at a time, so an unfinished one is gone back to, unless it is given up.
 * @param {Latest} latest
 * @returns {Way}
 */
export function usualWay({ card }) {
  return card.outcome ? "keep" : "finish";
}

/**
 * @param {Latest} latest
 * @param {(way: Way) => void} onchange
 */
export function keepsakeChoice(latest, onchange) {
  const { card } = latest;
  const { keepsake } = card.box;
  const keep = { value: "keep", label: `Keep our ${keepsake}` };
  const ours = card.outcome
    ? [{ ...keep, note: `Last played ${lastPlayed(card)}`, picture: party(card) }]
    : [
        {
          value: "finish",
          label: "Finish our game",
          note: `${card.recap.place}, ${lastPlayed(card)}`,
          picture: party(card),
        },
        { ...keep, note: "But give that game up", picture: art("🔄") },
      ];
  const afresh = {
    value: "afresh",
    label: "Start afresh",
    note: "The old one stays in All tables",
    picture: art("🌱"),
  };
  const blank = tiles({
    label: `Which ${keepsake}?`,
    options: /** @type {(typeof afresh & {value: Way})[]} */ ([...ours, afresh]),
    value: usualWay(latest),
    onchange,
    look: "cards",
  });
  blank.classList.add("keepsake");
  return blank;
}
