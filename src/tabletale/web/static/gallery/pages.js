/** Samples of what is read: books, tallies and tracks. */

/** @import { Sample } from "./samples.js" */

const DAWN = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 380 156"><path d="M0 0h380v156H0z" fill="#f8d9a0"/><circle cx="290" cy="90" r="36" fill="#fff3d6"/><path d="M0 120q95-50 190-10t190 0v46H0z" fill="#8a5630"/></svg>',
)}`;

const book = {
  picture: DAWN,
  title: "The Door That Would Not",
  text: "A trail of tiny wheel marks stops at the tower.\nFrom somewhere high above comes a hopeful beep.",
  number: "12",
  name: "The Quiet Tower",
  label: "Encounter",
  blocks: [
    { type: "heading", text: "How will you get inside?" },
    {
      type: "row",
      id: "best",
      title: "Page 23",
      stats: [
        { value: "2", label: "Battery", art: "🔋", now: true },
        { value: "3", label: "Scanner", art: "📡" },
      ],
      tag: { text: "Reached", tone: "good" },
      now: true,
    },
    { type: "row", id: "shove", title: "Shove the door", art: "🤖", note: "A noisy way in" },
  ],
};

/** @type {Sample[]} */
export const BOOKS = [
  { name: "Open", data: book, size: [860, 410], offers: { shove: "Shove the door" } },
  { name: "Narrow", data: book, size: [360, 410], offers: { shove: "Shove the door" } },
];

const star = { sides: 6, face: 1, shows: { art: "⭐", label: "success" } };
const heads = { sides: 2, face: 1, shows: { art: "👑", label: "heads" } };

/**
 * @param {string} label
 * @param {object[]} blocks
 * @param {string} [note]
 * @returns {Sample}
 */
const tally = (label, blocks, note) => ({
  name: label,
  data: { label, title: "", blocks, note },
  size: [340],
});

export const TALLIES = [
  tally(
    "Tokens",
    [{ type: "pips", label: "in the pool", value: 4, of: 5, shape: "tokens" }],
    "8 in the supply",
  ),
  tally("Chances", [
    {
      type: "odds",
      label: "2d6 + 1",
      chances: [
        { faces: "6 or less", chance: 10 / 36, result: "no harm" },
        { faces: "7 to 9", chance: 16 / 36, result: "1 harm" },
        { faces: "10 or more", chance: 10 / 36, result: "2 harm" },
      ],
      note: "It is wounded 72% of the time.",
    },
  ]),
  tally("Special dice", [
    {
      type: "sum",
      title: "Tock’s roll",
      dice: [star, star, heads],
      terms: [{ value: "2", label: "on the dice" }, { value: "+" }, { value: "1", label: "from help" }],
      result: { text: "Page 18", tone: "good" },
    },
  ]),
];

const steps = [
  { text: "Recharge", look: "done" },
  { text: "Shoot", look: "now" },
  { text: "Move" },
  { text: "Rest", art: "🏠", note: "home", look: "marked" },
];

/** @type {Sample[]} */
export const STEPS = [
  { name: "Tiles", data: { title: "Round 2 of 4", note: "1 to spare", steps }, size: [420] },
  { name: "Arrows", data: { steps, look: "arrows" }, size: [640] },
];
