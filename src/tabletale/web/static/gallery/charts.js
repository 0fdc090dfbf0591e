/** Charts for the gallery: hexagons, a free plane and joined areas. */

/** @import { Point } from "../lib/types.js" */
/** @import { Sample } from "./samples.js" */

/**
 * @param {number} width
 * @param {number} height
 * @param {string} ground
 * @param {[Point[], string][]} shapes Each outline with its colour.
 */
function backdrop(width, height, ground, shapes) {
  const drawn = shapes.map(([outline, fill]) => `<path d="M${outline.join(" ")}z" fill="${fill}"/>`);
  return `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><path d="M0 0H${width}V${height}H0z" fill="${ground}"/><g stroke="#2c2018" stroke-width="2">${drawn.join("")}</g></svg>`,
  )}`;
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {number} sides
 * @returns {Point[]}
 */
function polygon([x, y], radius, sides) {
  const angles = Array.from({ length: sides }, (_, corner) => (2 * Math.PI * corner) / sides);
  return angles.map((angle) => [x + radius * Math.sin(angle), y - radius * Math.cos(angle)]);
}

/**
 * @param {string} corners Such as "0,0 4,0 2,3".
 * @returns {Point[]}
 */
function outline(corners) {
  return corners.split(" ").map((corner) => JSON.parse(`[${corner}]`));
}

/** @type {(left: number, top: number, right: number, bottom: number) => Point[]} */
const box = (left, top, right, bottom) =>
  outline(`${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`);

/** @type {Record<string, string>} */
const EXPLORED = { B2: "Idol", C2: "Eyrie", B3: "Old hut", A4: "Glade", B5: "Home", D3: "" };
const hexes = [5, 4, 5, 4, 5].flatMap((length, row) =>
  Array.from({ length }, (_, column) => {
    const id = `${"ABCDE"[column]}${row + 1}`;
    /** @type {Point} */
    const centre = [81 + 96 * column + 48 * (row % 2), 78 + 83 * row];
    const label = `${id}, ${EXPLORED[id] ?? "unexplored"}`;
    return { id, label, centre, outline: polygon(centre, 55, 6), caption: EXPLORED[id], now: id === "D3" };
  }),
);
const party = ["🦊", "🐻", "🐰", "🦉", "🐭", "🦔"].map((art, place) => {
  return { id: `walker-${place + 1}`, at: "D3", art, label: `Walker ${place + 1}`, colour: place + 1 };
});

export const ISLAND = {
  id: "island",
  label: "An island",
  width: 546,
  height: 488,
  piece_size: 42,
  backdrop: backdrop(
    546,
    488,
    "#7db4bb",
    hexes.map((hex) => [hex.outline, hex.id in EXPLORED ? "#7fae5c" : "#d9d5b4"]),
  ),
  areas: hexes,
  pieces: party.slice(0, 3),
  marks: [
    { look: "route", points: ["D3", "C4", "C5", "B5"] },
    { look: "label", points: ["C4"], text: "1" },
    { look: "label", points: ["C5"], text: "2" },
  ],
  legend: [{ text: "? unexplored" }, { text: "•••• shortest way home: 3 tiles" }],
  follow: "walker-1",
};

const walls = [
  box(206, 12, 228, 132),
  box(170, 268, 262, 290),
  box(473, 111, 507, 145),
  box(595, 223, 629, 257),
];

export const YARD = {
  id: "yard",
  label: "A yard",
  width: 871,
  height: 416,
  piece_size: 38,
  backdrop: backdrop(871, 416, "#6f6877", [
    [box(12, 12, 859, 404), "#b3aa9a"],
    [box(728, 132, 859, 262), "#2f6b5e"],
    [outline("296,404 300,356 340,340 470,340 512,368 504,404"), "#5c9bb5"],
    ...walls.map((wall) => /** @type {[Point[], string]} */ ([wall, "#6f6877"])),
  ]),
  pieces: [
    { id: "sorrel", at: [138, 196], art: "🧙", label: "Sorrel", caption: "Sorrel", colour: 1, now: true },
    { id: "bex", at: [334, 290], art: "🧝", label: "Bex", caption: "Bex", colour: 2 },
    {
      id: "guard-b",
      at: [372, 290],
      art: "",
      label: "Bex’s guard",
      base: "cube",
      colour: 2,
      letter: "B",
      badge: "1",
    },
    {
      id: "guard-s",
      at: [622, 128],
      art: "",
      label: "Sorrel’s guard",
      base: "cube",
      colour: 1,
      letter: "S",
      badge: "2",
    },
    {
      id: "rat-s",
      at: [520, 282],
      art: "🐀",
      label: "Sorrel’s rat",
      base: "octagon",
      colour: 1,
      letter: "S",
      badge: "2",
    },
    {
      id: "rat-b",
      at: [658, 280],
      art: "🐀",
      label: "Bex’s rat",
      base: "octagon",
      colour: 2,
      letter: "B",
      badge: "1",
    },
    {
      id: "keeper",
      at: [768, 196],
      art: "",
      label: "The keeper",
      base: "cylinder",
      colour: 1,
      letter: "S",
      badge: "3",
    },
    { id: "bell", at: [826, 196], art: "🔔", label: "The bell", base: "none" },
  ],
  marks: [
    {
      look: "range",
      points: outline(
        "12,12 206,12 206,132 228,132 228,36 296,62 336,130 346,196 332,272 270,332 220,384 130,404 12,356",
      ),
      text: "Sorrel can run this far",
    },
  ],
  follow: "sorrel",
};

/** @type {(id: string, caption: string, sides: [number, number, number, number]) => import("../lib/types.js").Area} */
const room = (id, caption, sides) => {
  const [left, top, right, bottom] = sides;
  return {
    id,
    label: caption,
    caption,
    centre: [(left + right) / 2, (top + bottom) / 2],
    outline: box(...sides),
  };
};
const rooms = [
  room("gantry", "Gantry · height", [20, 30, 220, 188]),
  room("floor", "Sorting Floor", [276, 34, 540, 198]),
  room("furnace", "Furnace Door", [604, 26, 844, 166]),
  room("sump", "Sump · water", [564, 200, 764, 268]),
];
const walkways = [box(220, 94, 276, 126), box(540, 80, 604, 112), box(666, 166, 698, 200)];

export const WORKS = {
  id: "works",
  label: "A works",
  width: 864,
  height: 280,
  piece_size: 60,
  backdrop: backdrop(864, 280, "#4a4440", [
    ...walkways.map((way) => /** @type {[Point[], string]} */ ([way, "#9aa3a8"])),
    ...rooms.map(
      ({ outline }, place) =>
        /** @type {[Point[], string]} */ ([outline, ["#a9bfc4", "#cfc5a8", "#d19a70", "#5fa8b5"][place]]),
    ),
  ]),
  areas: rooms,
  pieces: [
    { id: "kettle", at: "floor", art: "🤖", label: "Kettle", caption: "Kettle", colour: 1, now: true },
    { id: "lark", at: "floor", art: "🐦", label: "Lark", caption: "Lark", colour: 3 },
    {
      id: "warden",
      at: "furnace",
      art: "👹",
      label: "Warden, 3 health",
      caption: "Warden",
      base: "spiked",
      health: 3,
    },
    { id: "lurker", at: "sump", art: "🦀", label: "Lurker, hidden", base: "spiked", ghost: true },
  ],
  marks: [{ look: "arrow", points: ["warden", "lark"], text: "1 damage" }],
  follow: "kettle",
};

/** @type {Sample[]} */
export const CHARTS = [
  { name: "Hexagons", data: ISLAND, size: [562, 560] },
  {
    name: "Six on their way",
    data: { ...ISLAND, label: "A busy island", pieces: party, marks: [], legend: [] },
    size: [562, 560],
    offers: {
      C2: "Walk to the eyrie",
      D2: "Explore D2",
      E3: "Explore E3",
      D4: "Explore D4",
      C3: "Explore C3",
    },
    scene: { picked: ["C3"], preview: { path: ["D3", "C3"] } },
  },
  {
    name: "Aiming on a plane",
    data: YARD,
    size: [887, 462],
    scene: {
      aim: {
        field: { type: "point", key: "at", label: "Where", shape: "circle", radius: 146, region: [] },
        at: [560, 196],
      },
      preview: {
        hits: ["guard-s", "rat-s"],
        callouts: { "guard-s": "33% on 5+", "rat-s": "67% on 3+" },
        marks: [
          { look: "route", points: ["sorrel", [560, 196]] },
          { look: "zone", points: polygon([560, 196], 146, 48) },
          { look: "shade", points: outline("629,223 696,249 672,290 633,322 595,257 629,257") },
          { look: "shade", points: outline("473,145 435,122 456,94 483,72 507,111 473,111") },
          { look: "label", points: [[668, 324]], text: "Shielded", tone: "dark" },
        ],
      },
    },
  },
  {
    name: "Joined areas",
    data: WORKS,
    size: [880, 326],
    scene: {
      aim: {
        field: { type: "point", key: "to", label: "Where", shape: "piece", region: ["gantry"] },
        at: "gantry",
        piece: "kettle",
      },
      picked: ["gantry"],
      preview: {
        path: ["kettle", "gantry"],
        marks: [{ look: "label", points: [[150, 160]], text: "Out of range", tone: "now" }],
      },
    },
  },
];
