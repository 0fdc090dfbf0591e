/** Pictures, from the strings that games name them by. */

import { Refused, requestBlob } from "./api.js";
import { el } from "./dom.js";

/** @import { Face } from "./types.js" */
/** @typedef {{table: string, token: string | null, seat?: string}} Source Who asks for a table's own pictures. */
/** @typedef {Source | {address: (name: string) => string, token: string | null}} AnySource Or for a pack's. */

/** @type {Map<string, Promise<string>>} */
const fetched = new Map();

/** @type {AnySource | undefined} */
let usualSource;

/**
 * Name the source of every picture on this page that names none.
 * @param {AnySource} source
 */
export function setArtSource(source) {
  usualSource = source;
}

/**
 * A picture that decorates the words beside it. CSS sizes it with `--s`.
 * @param {string} name An emoji, `box:GAME/NAME`, `scene:KEY`, `pack:PACK/PATH`, `picture:HASH` or a data URL.
 * @param {AnySource} [source]
 */
export function art(name, source = usualSource) {
  const image = el("img", { class: "art", alt: "", draggable: "false", "data-art": name, hidden: !name });
  if (/^(scene|pack|picture):/.test(name)) {
    if (source) showPrivate(image, name, source);
  } else if (name) {
    // Most are built only to be patched onto one that is there already, and even a cached picture is slow to load.
    queueMicrotask(() => {
      if (image.dataset.art) image.src = publicUrl(name);
    });
  }
  return image;
}

/**
 * A round portrait, ringed in its seat's colour. CSS sizes it with `--f`.
 * @param {Face} portrait
 * @param {Source} [source]
 */
export function face(portrait, source) {
  return el(
    "span",
    { class: "face", style: seatColour(portrait.colour), "data-colour": portrait.colour },
    art(portrait.art, source),
  );
}

/**
 * An emoji is a figure that wants a ground. Any other picture was drawn for its place.
 * @param {string} name
 */
export function isEmoji(name) {
  return !name.includes(":");
}

/** @param {number} [colour] */
export function seatColour(colour) {
  return { "--seat": colour ? `var(--seat-${colour})` : null };
}

/** @param {string} name */
function publicUrl(name) {
  if (name.startsWith("data:")) return name;
  if (name.startsWith("box:")) {
    const [game, picture] = name.slice("box:".length).split("/").map(encodeURIComponent);
    return `/api/games/${game}/art/${picture}.svg`;
  }
  const points = [...name].map((letter) =>
    letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0"),
  );
  return `/art/${points.join("-")}.svg`;
}

/**
 * These need a bearer header, which an image cannot send. One name is always one picture, so each is
 * fetched once; a failure is forgotten, to be tried again.
 * @param {HTMLImageElement} image
 * @param {string} name
 * @param {AnySource} source
 */
async function showPrivate(image, name, source) {
  const path =
    "table" in source ? `/api/tables/${source.table}/art/${encodeURIComponent(name)}` : source.address(name);
  // A pack's picture keeps its name when it is edited, but not its address.
  if ("address" in source) image.dataset.key = path;
  const query = "table" in source && source.seat ? `?seat=${source.seat}` : "";
  const url = fetched.get(path) ?? requestBlob(path + query, source.token).then(URL.createObjectURL);
  fetched.set(path, url);
  try {
    image.src = await url;
  } catch (error) {
    fetched.delete(path);
    // An old line of the log may name a portrait that has since been replaced.
    if (name.startsWith("picture:") && error instanceof Refused && error.status === 404)
      image.src = publicUrl("🙂");
    delete image.dataset.art;
    delete image.dataset.key;
  }
}
