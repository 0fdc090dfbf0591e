/** Samples of cards, and of the hands that hold them. */

/** @import { Sample } from "./samples.js" */

const tea = { id: "tea", title: "Nettle Tea", art: "🍵", text: "Stings a bit, then helps.", note: "heals 4" };
const torch = { id: "torch", title: "Torch", art: "🔦", text: "1 Fuel: cut metal", note: "Utility" };
const secret = { ...tea, id: "secret", kind: "Hidden power", looks: ["face-down"] };

const helper = {
  id: "helper",
  title: "Tock",
  art: "🤖",
  kind: "helping",
  colour: 2,
  stats: [
    { value: "2", label: "Battery", art: "🔋" },
    { value: "3", label: "Scanner", art: "📡", now: true },
  ],
  cues: [
    { id: "arms", text: "Extra-long arms" },
    { id: "whistle", text: "Loud whistle", note: "Spent", look: "spent" },
    { id: "soggy", text: "Soggy circuits", note: "Mend it first", look: "bad" },
    { id: "maps", text: "Reads old maps", look: "locked" },
  ],
};

/**
 * @param {string} title
 * @param {string} art
 * @param {number} health
 */
const creature = (title, art, health) => ({
  id: title,
  title,
  art,
  note: "deals 1 harm",
  tracks: [{ label: "Health", value: health, of: 3 }],
  tags: [{ text: "Next" }],
});

/** @type {Sample[]} */
export const CARDS = [
  { name: "To look at", data: tea },
  {
    name: "Picked",
    data: { ...tea, corner: { text: "×2", tone: "dark" } },
    offers: { tea: "Drink the tea" },
    scene: { picked: ["tea"] },
  },
  { name: "Out of reach", data: { ...tea, corner: { text: "90 gold" } }, blocked: ["tea"] },
  { name: "Stats and cues", data: helper, offers: { arms: "Help with long arms" } },
  { name: "Tracks and tags", data: creature("Adder", "🐍", 2) },
  ...["now", "tapped", "damaged", "hot"].map((look) => ({ name: look, data: { ...torch, looks: [look] } })),
  { name: "face-down", data: secret },
].map((sample) => /** @type {Sample} */ ({ size: [170], ...sample }));

/** @type {Sample[]} */
export const HANDS = [
  {
    name: "Loose",
    data: { cards: [helper, tea, secret] },
    size: [760],
    offers: { arms: "Help with long arms", tea: "Drink the tea" },
  },
  {
    name: "A tray",
    data: {
      look: "tray",
      title: "Ambush",
      note: "round 2 of 6",
      cards: [creature("Adder", "🐍", 1), { ...creature("Snapper", "🐊", 3), looks: ["now"] }],
    },
    size: [380],
  },
  {
    name: "A rack",
    data: {
      look: "rack",
      slots: 5,
      sheet: {
        id: "core",
        title: "Kettle",
        subtitle: "4 of 5 slots filled",
        face: { art: "🤖", colour: 1 },
        tracks: [
          { label: "Power", value: 1, of: 2, shape: "round", tone: "plain" },
          { label: "Heat", value: 1, of: 1, shape: "square", tone: "hot" },
        ],
        stats: [{ value: "2", label: "Ammo" }],
      },
      cards: [
        { ...torch, id: "claw", looks: ["tapped"], tags: [{ text: "Tapped" }] },
        { ...torch, id: "gun", looks: ["damaged"], tags: [{ text: "Damaged", tone: "bad" }] },
        { ...torch, looks: ["hot"], tags: [{ text: "1 Heat trapped", tone: "hot" }] },
        { ...torch, id: "lamp", tags: [{ text: "Ready", tone: "now" }] },
      ],
    },
    size: [1240],
    offers: { lamp: "Light the torch" },
  },
];
