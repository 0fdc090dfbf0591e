/** The pieces on a map: finding them in the draft, moving them, and putting down more. */

/** @import { Draft } from "../draft.js" */
/** @import { At, Path, Pieces, Placed } from "./types.js" */
/** @typedef {Omit<Placed, "id" | "name" | "piece" | "kind"> & {key?: string, name?: string, later?: boolean}} Found */
/** @typedef {{draft: Draft, thing: Path, kind: Pieces, place: Path}} Holder `place` is where they are written. */

/**
 * @type {Record<Pieces["form"], {
 *   find: (holder: Holder) => Found[],
 *   put: (holder: Holder, at: At, key?: string) => void,
 * }>}
 */
const FORMS = {
  entries: {
    find({ draft, thing, kind, place }) {
      const now = children(draft, place);
      const later = kind.later ? listsNamed(kind.later, draft.get(thing), thing) : [];
      return [...now, ...later.flatMap((list) => children(draft, list))].map((one) => ({
        place: one,
        at: draft.get([...one, "at"]),
        key: kind.link ? draft.get([...one, kind.link]) : undefined,
        card: kind.link ? undefined : one,
        later: !now.includes(one),
        move: (to) => draft.set([...one, "at"], to),
        remove: () => draft.remove(one),
      }));
    },
    put({ draft, kind, place }, at, key) {
      if (!kind.link) draft.add(place, { at });
      else draft.push(place, { [kind.link]: key, at });
    },
  },
  spots: {
    find: ({ draft, place }) =>
      children(draft, place).map((one) => ({
        place: one,
        at: draft.get(one),
        move: (to) => draft.set(one, to),
        remove: () => draft.remove(one),
      })),
    put: ({ draft, place }, at) => draft.push(place, at),
  },
  spot: {
    find({ draft, place }) {
      const at = draft.get(place);
      const remove = () => draft.remove(place.slice(0, -1));
      return at ? [{ place, at, move: (to) => draft.set(place, to), remove }] : [];
    },
    put({ draft, kind, place }, at) {
      if (!draft.get(place)) draft.set(place.slice(0, -1), structuredClone(kind.blank));
      draft.set(place, at);
    },
  },
  keys: {
    find: ({ draft, place }) =>
      Object.entries(draft.get(place) ?? {}).map(([at, name]) => ({
        place: [...place, at],
        at,
        name,
        move(to) {
          if (!draft.get([...place, String(to)])) draft.rename([...place, at], String(to));
        },
        remove: () => draft.remove([...place, at]),
      })),
    put({ draft, kind, place }, at) {
      if (!draft.get([...place, String(at)])) draft.set([...place, String(at)], kind.blank);
    },
  },
  first: {
    find(holder) {
      const [at] = Object.keys(holder.draft.get(holder.place) ?? {});
      return at ? [{ place: [...holder.place, -1], at, move: (to) => FORMS.first.put(holder, to) }] : [];
    },
    put: ({ draft, place }, at) => draft.move([...place, String(at)], 0),
  },
  held: {
    find: (holder) => {
      const { draft, thing, kind } = holder;
      return children(draft, [...thing, kind.path[0]]).flatMap((room) =>
        children(draft, [...room, kind.path[1]]).map((one) => ({
          place: one,
          at: String(room.at(-1)),
          key: draft.get(one),
          move(to) {
            const key = draft.get(one);
            draft.remove(one);
            FORMS.held.put(holder, to, key);
          },
          remove: () => draft.remove(one),
        })),
      );
    },
    put: ({ draft, thing, kind }, at, key) =>
      draft.push([...thing, kind.path[0], String(at), kind.path[1]], key),
  },
};

/**
 * @param {Draft} draft
 * @param {Path} thing
 * @param {Pieces} kind
 * @returns {Placed[]}
 */
export function findPieces(draft, thing, kind) {
  const found = FORMS[kind.form].find({ draft, thing, kind, place: [...thing, ...kind.path] });
  return found.map(({ key, later, ...one }) => {
    const card = key ? [kind.among, key] : one.card;
    const name = one.name ?? (card ? draft.nameOf(card) : kind.label);
    const id = idOf(one.place);
    const piece = {
      id,
      at: one.at,
      art: (card && draft.artOf(card)) || kind.art,
      label: later ? `${name}, who comes later` : name,
      base: kind.base,
      health: card && kind.health ? draft.get([...card, kind.health]) : undefined,
      caption: name,
      ghost: later,
    };
    return {
      ...one,
      id,
      name,
      card,
      kind,
      piece,
      remove: found.length > kind.fewest ? one.remove : undefined,
    };
  });
}

/**
 * @param {Draft} draft
 * @param {Path} thing
 * @param {{kind: Pieces, key?: string}} piece
 * @param {At} at
 */
export function putPiece(draft, thing, { kind, key }, at) {
  FORMS[kind.form].put({ draft, thing, kind, place: [...thing, ...kind.path] }, at, key);
}

/** @param {Path} place */
export function idOf(place) {
  return `piece ${place.join("/").replace(/["\\]/g, "")}`;
}

/** @type {(draft: Draft, place: Path) => Path[]} */
function children(draft, place) {
  const held = draft.get(place) ?? [];
  return (Array.isArray(held) ? [...held.keys()] : Object.keys(held)).map((key) => [...place, key]);
}

/** @type {(name: string, value: unknown, place: Path) => Path[]} */
function listsNamed(name, value, place) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const here = [...place, Array.isArray(value) ? Number(key) : key];
    return key === name && Array.isArray(inner) ? [here] : listsNamed(name, inner, here);
  });
}
