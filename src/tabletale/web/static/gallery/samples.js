/** What the gallery shows: for each type of widget, a sample of each of its states. */

import { HANDS } from "./cards.js";
import { CHARTS } from "./charts.js";
import { BOOKS, STEPS, TALLIES } from "./pages.js";

/** @import { Scene } from "../widgets/widget.js" */

/**
 * @typedef {object} Sample
 * @property {string} name
 * @property {any} data
 * @property {number[]} [size] Its width and height in pixels.
 * @property {Record<string, string>} [offers] The label of the offer on each id.
 * @property {string[]} [blocked] The ids that have only a refusal.
 * @property {Partial<Scene>} [scene]
 */

const LAWN = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 5" preserveAspectRatio="none"><path d="M0 0h6v5H0z" fill="#9cc465"/><path d="M5 0h1v5H5z" fill="#62b4cf"/></svg>',
)}`;

const board = {
  id: "map",
  label: "A lawn",
  columns: 6,
  rows: 5,
  backdrop: LAWN,
  features: { F1: "water" },
  follow: "fox",
  pieces: [
    { id: "fox", at: "B4", art: "🦊", label: "Pip, 6 health", colour: 1, now: true },
    { id: "bear", at: "A1", art: "🐻", label: "Bramble, fallen", colour: 2, down: true },
    { id: "frog", at: "D3", art: "🐸", label: "Frog, 5 health", base: "spiked", health: 5 },
    { id: "bat", at: "E1", art: "🦇", label: "Bat, hidden", base: "spiked", health: 12, ghost: true },
    { id: "snail", at: "E5", art: "🐌", label: "Snail, a friend", base: "heart" },
    { id: "gift", at: "C1", art: "🎁", label: "A present", base: "none" },
  ],
};

/**
 * @param {string} name
 * @param {Partial<Scene>} scene
 * @returns {Sample}
 */
const onBoard = (name, scene) => ({ name, data: board, size: [386, 356], scene });

const steps = new Map([
  ...["A3", "B3", "C3", "A4", "C4", "A5", "B5", "C5"].map((at) => /** @type {const} */ ([at, "step"])),
  ...["A2", "B2", "C2", "D4", "D5"].map((at) => /** @type {const} */ ([at, "far"])),
]);

const sheet = {
  id: "fox",
  title: "Pip",
  subtitle: "Scout · moves 6",
  face: { art: "🦊", colour: 1 },
  tracks: [{ label: "Health", value: 6, of: 8 }],
  rows: [{ id: "bow", title: "Crossbow", art: "🏹", note: "range 4 · damage 5" }],
};

const guide = {
  id: "guide",
  label: "Part 2 of 5",
  title: "The Bridge",
  blocks: [
    { type: "passage", text: "A frog as round as a pudding plops onto the path." },
    { type: "passage", text: "“Toll, please.”", speaker: "The frog", art: "🐸" },
    { type: "secret", text: "It is only hungry." },
    { type: "heading", text: "What do you do?" },
    {
      type: "row",
      id: "sing",
      title: "Sing to it",
      art: "🎶",
      note: "A test",
      tag: { text: "Kind", tone: "good" },
    },
    { type: "row", id: "pay", title: "Pay the toll", art: "🪙", tag: { text: "50 gold" } },
  ],
};

/** @type {import("../lib/types.js").Sum} */
const roll = {
  type: "sum",
  title: "Pip’s crossbow",
  dice: [{ sides: 20, face: 12 }],
  terms: [{ value: "12", label: "rolled" }, { value: ">" }, { value: "4", label: "defense" }],
  result: { text: "Hit", tone: "good" },
};
const walked = { n: 1, event: { text: "Pip walks to B4.", art: "👣" } };
const purse = { id: "purse", label: "Party purse", art: "🪙", value: 45, unit: "gold" };

/** @type {Record<string, Sample[]>} */
export const SAMPLES = {
  chart: CHARTS,
  board: [
    onBoard("Every kind of piece", {}),
    onBoard("Walking", { marks: steps, picked: ["C2"], preview: { path: ["B4", "B3", "C2"] } }),
    onBoard("Aiming", {
      marks: new Map([
        ["frog", "aim"],
        ["D3", "aim"],
        ["C3", "aim"],
      ]),
    }),
    onBoard("A shot", {
      picked: ["frog", "D3"],
      preview: { line: ["B4", "D3"], hits: ["frog"], chance: 0.7, needs: "7 or more hits" },
    }),
    onBoard("A burst", {
      picked: ["D2"],
      preview: { zone: ["C2", "D1", "D2", "D3", "E2"], hits: ["frog"], chance: 0.55 },
    }),
    onBoard("Refused", { picked: ["F2"], preview: { line: ["B4", "F2"], refusal: "That is too far." } }),
    onBoard("Looked at", { picked: ["bear", "A1"] }),
    { name: "Bigger than its window", data: { ...board, columns: 16, rows: 14 }, size: [386, 356] },
  ],
  book: BOOKS,
  counter: [
    { name: "With its things", data: { ...purse, faces: [{ art: "🏺" }, { art: "💎" }] } },
    { name: "Shared", data: purse },
    { name: "Picked", data: purse, offers: { purse: "Change the purse" }, scene: { picked: ["purse"] } },
  ],
  guide: [
    { name: "To read", data: guide, size: [330, 480] },
    {
      name: "Picked, and out of reach",
      data: guide,
      size: [330, 480],
      offers: { sing: "Sing to it" },
      blocked: ["pay"],
      scene: { picked: ["sing"] },
    },
    ...TALLIES,
  ],
  hand: HANDS,
  log: [
    { name: "Before any roll", data: {}, scene: { log: [walked] } },
    {
      name: "After one",
      data: {},
      size: [290],
      scene: { log: [walked, { n: 2, event: { text: "Pip hits the frog.", art: "🏹", roll } }] },
    },
  ],
  steps: STEPS,
  sheet: [
    { name: "Waiting", data: { ...sheet, tag: { text: "Next" } } },
    {
      name: "Acting",
      data: {
        ...sheet,
        now: true,
        mine: true,
        tag: { text: "Now", tone: "now" },
        stats: [
          { value: "2", label: "steps left", art: "👣" },
          { value: "1", label: "action left", now: true },
        ],
      },
      offers: { bow: "Shoot the crossbow" },
    },
    {
      name: "A long name, and every track",
      data: {
        ...sheet,
        title: "Sir Wigglesworth the Third",
        tag: { text: "Fallen", tone: "bad" },
        tracks: [
          { label: "Health", value: 0, of: 13 },
          { label: "Harm", value: 2, of: 9, shape: "square" },
          { label: "Stress", value: 4, of: 9, shape: "round", tone: "cool" },
          { label: "Power", value: 30, of: 50, shape: "square" },
        ],
      },
    },
  ],
};
