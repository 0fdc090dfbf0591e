/** A map's terrain and brushes, which the game draws on the server. Only the latest wish is ever waited for. */

import { Refused } from "../../../lib/api.js";

/** @import { Draft } from "../draft.js" */
/** @import { Brush, Change, MapMaker } from "./types.js" */

const RETRY_MILLISECONDS = 2000;
/** A browser reads a drawing of this many letters in a frame or two. */
const SMALL_DRAWING = 100_000;
const PAUSE_MILLISECONDS = 700;

/** @template Answer */
class Latest {
  /** @type {Answer | undefined} The last that arrived, which may be for an earlier sketch. */
  answer;
  #wanted = "";
  #answered = "";
  #busy = false;
  #timer = 0;
  #load;
  #onchange;

  /**
   * @param {(sketch: unknown) => Promise<Answer>} load
   * @param {() => void} onchange
   */
  constructor(load, onchange) {
    this.#load = load;
    this.#onchange = onchange;
  }

  get isBehind() {
    return this.#wanted !== this.#answered;
  }

  /** @param {unknown} sketch */
  want(sketch) {
    const wanted = JSON.stringify(sketch);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#schedule();
  }

  /** Reading a large drawing holds up the page, so that waits until the painter pauses. */
  #schedule() {
    clearTimeout(this.#timer);
    if (typeof this.answer === "string" && this.answer.length > SMALL_DRAWING)
      this.#timer = window.setTimeout(() => this.#catchUp(), PAUSE_MILLISECONDS);
    else this.#catchUp();
  }

  async #catchUp() {
    if (this.#busy || !this.isBehind) return;
    const asked = this.#wanted;
    this.#busy = true;
    try {
      this.answer = await this.#load(JSON.parse(asked));
      this.#answered = asked;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // A map that cannot be drawn has a problem of its own to show, but a lost server may come back.
      if (error.status === 0) await new Promise((later) => setTimeout(later, RETRY_MILLISECONDS));
      else this.#answered = asked;
    }
    this.#busy = false;
    this.#onchange();
    this.#schedule();
  }
}

export class Terrain {
  #draft;

  /**
   * @param {Draft} draft
   * @param {{drawn: () => void, brushed: () => void}} listeners
   */
  constructor(draft, { drawn, brushed }) {
    this.#draft = draft;
    /** @type {Latest<string>} */
    this.picture = new Latest(
      async (sketch) => decoded(svgUrl((await draft.ask("terrain", sketch)).svg)),
      drawn,
    );
    /** @type {Latest<Brush[]>} */
    this.brushes = new Latest(async (sketch) => {
      /** @type {Brush[]} */
      const brushes = await draft.ask("brushes", sketch);
      return brushes.map((one) => ({ ...one, art: one.swatch ? svgUrl(one.swatch) : one.art }));
    }, brushed);
  }

  /**
   * @param {any} map
   * @param {Change[]} changes Of a stroke that is not finished.
   */
  show(map, changes) {
    /** @type {MapMaker} */
    const { drawn, reads, ground } = this.#draft.maker.map;
    const read = sketchOf(this.#draft, reads);
    this.picture.want({ ...changed(only(map, drawn), changes), ...read });
    this.brushes.want({ ...only(map, [ground]), ...read });
  }
}

/** These fields of each entry of these mappings. @param {Draft} draft @param {Record<string, string[]>} reads */
export function sketchOf(draft, reads) {
  const read = Object.entries(reads).map(([kind, fields]) => {
    const entries = Object.entries(draft.get([kind]) ?? {});
    return [kind, Object.fromEntries(entries.map(([key, entry]) => [key, only(entry, fields)]))];
  });
  return Object.fromEntries(read);
}

/** @type {(entry: any, fields: string[]) => any} */
function only(entry, fields) {
  return Object.fromEntries(fields.filter((name) => name in entry).map((name) => [name, entry[name]]));
}

/** @type {(map: any, changes: Change[]) => any} */
export function changed(map, changes) {
  const copy = structuredClone(map);
  for (const [how, path, value] of changes) {
    const last = path[path.length - 1];
    let holder = copy;
    for (const key of path.slice(0, -1)) holder = holder[key] ??= {};
    if (how === "set") holder[last] = value;
    else if (how === "push") holder[last] = [...(holder[last] ?? []), value];
    else if (Array.isArray(holder)) holder.splice(Number(last), 1);
    else delete holder[last];
  }
  return copy;
}

/** @param {string} svg */
function svgUrl(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * A picture that the browser has read already takes the old one's place without a blink.
 * @param {string} url
 */
async function decoded(url) {
  await Object.assign(new Image(), { src: url }).decode();
  return url;
}
