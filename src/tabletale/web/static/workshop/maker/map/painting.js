/** One map being changed: what is in hand, and what a tap or a drag does with it. */

import { isInside } from "../../../lib/plane.js";
import { reveal } from "../card.js";
import { usesOf } from "../naming.js";
import { field } from "./field.js";
import { hexes, squares } from "./letters.js";
import { layers } from "./overlay.js";
import { findPieces, idOf, putPiece } from "./pieces.js";
import { rooms } from "./rooms.js";
import { Surface } from "./surface.js";
import { changed, Terrain } from "./terrain.js";

/** @import { Point } from "../../../lib/types.js" */
/** @import { Drag } from "../../../widgets/map/gestures.js" */
/** @import { View } from "../stage.js" */
/** @import { Touch } from "./surface.js" */
/** @import { At, Brush, Change, MapMaker, Path, Placed, Plan, Tool } from "./types.js" */

export class Painting {
  /** @type {Tool} */
  tool = null;
  /** The id of the piece that was last tapped. */
  picked = "";
  allBrushes = false;
  /** @type {{brush: Brush, points: Point[]} | undefined} The stroke under way, or the first of a way's two taps. */
  stroke;
  /** @type {{art: string, outlines: Point[][]}[]} Strokes that the terrain's picture does not show yet. */
  drying = [];
  /** @type {Parameters<View["say"]> | undefined} For the footer. */
  words;
  /** @type {{id: string, at: At} | undefined} */
  #dragged;
  #changed = false;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.draft = view.draft;
    /** @type {MapMaker} */
    this.maker = view.draft.maker.map;
    const show = () => this.show();
    this.terrain = new Terrain(view.draft, { drawn: show, brushed: () => view.draft.redraw() });
    this.surface = new Surface(this.maker.layout.type === "squares" ? "board" : "chart", {
      tap: (touch) => this.#tap(touch),
      grab: (touch) => this.#grab(touch),
    });
    // A second finger means a pinch, and the first was not painting after all.
    const onTouch = (/** @type {TouchEvent} */ { touches }) => {
      if (touches.length > 1) this.stroke = undefined;
    };
    this.surface.element.addEventListener("touchstart", onTouch, { passive: true });
  }

  get brushes() {
    return this.terrain.brushes.answer ?? [];
  }

  get plan() {
    return this.planWith([]);
  }

  /** @type {(changes: Change[]) => Plan} */
  planWith(changes) {
    const { draft, view, maker } = this;
    const map = changes.length > 0 ? changed(draft.get(view.thing), changes) : draft.get(view.thing);
    const value = (/** @type {Path} */ ...path) =>
      path.reduce((part, key) => part?.[key], map) ?? draft.value([...view.thing, ...path]);
    switch (maker.layout.type) {
      case "squares":
        return squares(maker.layout, value(), this.brushes);
      case "hexes":
        return hexes(maker.layout, value(), this.brushes);
      case "field":
        return field(maker.layout, value);
      case "rooms":
        return rooms(maker.layout, value, (key) => this.pieces().some(({ at }) => at === key));
    }
  }

  /** @returns {Placed[]} */
  pieces(plan = this.plan) {
    const { draft, view } = this;
    const features = (plan.features ?? []).map(({ path, at, outline, value }) => {
      const place = [...view.thing, ...path];
      const [id, name] = [idOf(place), this.brushes.find((one) => one.value === value)?.label ?? ""];
      const piece = { id, at, art: "", label: name, base: /** @type {const} */ ("none") };
      const move = (/** @type {At} */ to) => draft.set([...place, "at"], to);
      return { id, at, name, place, card: place, piece, outline, move, remove: () => draft.remove(place) };
    });
    return [...features, ...this.maker.pieces.flatMap((kind) => findPieces(draft, view.thing, kind))];
  }

  /** Draw the map alone, which is all that changes during a drag. */
  show() {
    const { draft, view, stroke, terrain } = this;
    const map = draft.get(view.thing);
    if (!map) return;
    const { plan } = this;
    terrain.show(
      map,
      stroke && stroke.points.length > 1 ? plan.stroke(stroke.brush, stroke.points, false) : [],
    );
    if (!terrain.picture.isBehind) this.drying = [];
    const pieces = this.pieces(plan).map((one) =>
      one.id === this.#dragged?.id ? { ...one, piece: { ...one.piece, at: this.#dragged.at } } : one,
    );
    this.surface.show({
      plan,
      label: `The map of ${draft.nameOf(view.thing)}`,
      backdrop: terrain.picture.answer ?? "",
      pieces: pieces.map(({ piece, outline }) => ({ ...piece, now: !outline && piece.id === this.picked })),
      pieceSize: this.maker.piece_size,
    });
    this.surface.overlay(...layers(this, plan, pieces, Boolean(stroke || this.#dragged)));
  }

  /** @param {Tool} tool */
  take(tool) {
    [this.tool, this.stroke] = [tool, undefined];
    if (tool && !("moving" in tool)) this.picked = "";
    if (tool && "brush" in tool) this.view.show(null);
    if (!tool) this.say("👆", "Moving things", "Drag a piece to move it, or tap it to see its card.");
    else if ("brush" in tool) this.say("🖌️", tool.brush.label, tool.brush.hint);
    else if ("kind" in tool) this.say(tool.art, tool.name, "Tap the map to put it there.");
    else this.say("👆", "Where to?", "Tap the map to move it there.");
  }

  /** @type {View["say"]} */
  say(...words) {
    this.words = words;
    this.draft.redraw();
  }

  /** @param {Change[]} changes */
  apply(changes) {
    const { draft } = this;
    if (changes.length === 0) return;
    draft.together(() => {
      for (const [how, path, value] of changes) draft[how]([...this.view.thing, ...path], value);
      this.#bringIntoPlay();
    });
  }

  /** Whoever paints a new map means to play on it. It is done once, so that it can be declined. */
  #bringIntoPlay() {
    const { draft, view, maker } = this;
    const isNew = !this.#changed && maker.played_in && !draft.isBorrowed(view.thing);
    if (isNew && usesOf(draft, view.thing).length === 0) draft.push([maker.played_in], view.thing[1]);
    this.#changed = true;
  }

  /** @type {(across: number, down: number) => void} Pieces that would fall off are moved in. */
  resize(across, down) {
    const { plan } = this;
    this.draft.together(() => {
      for (const piece of this.pieces(plan)) {
        const at = plan.within?.(piece.at, across, down) ?? piece.at;
        if (String(at) !== String(piece.at)) piece.move(at);
      }
      this.apply(plan.resize?.(across, down) ?? []);
    });
  }

  /**
   * Put down the piece in hand.
   * @param {Point} point
   */
  drop(point) {
    const [{ tool, draft }, at] = [this, this.plan.locate(point)];
    if (!at || !tool || "brush" in tool) return;
    const before = new Set(this.pieces().map(({ id }) => id));
    draft.together(() => {
      if ("kind" in tool) putPiece(draft, this.view.thing, tool, at);
      else this.#piece(tool.moving)?.move(at);
    });
    this.take(null);
    const added = this.pieces().find((one) => !before.has(one.id) && String(one.at) === String(at));
    // Only what is new, and so still needs a name, asks for attention.
    if (!("kind" in tool) || tool.key) return;
    if (added?.kind?.form === "keys") this.pick(added);
    else if (added?.card) this.#showNew(added.card);
  }

  /** @param {Placed | undefined} piece */
  pick(piece) {
    this.picked = piece?.id ?? "";
    this.view.show(piece?.card ?? null);
    this.draft.redraw();
  }

  /** @param {Placed} piece */
  remove(piece) {
    if (this.picked === piece.id) this.pick(undefined);
    this.picked = "";
    if (piece.remove) piece.remove();
    else this.say(piece.piece.art, "This one has to stay", "The map needs it, but you can move it.");
  }

  /** @param {Path} place */
  #showNew(place) {
    this.view.show(place);
    // On a tablet the keyboard would spring up over the map.
    if (matchMedia("(pointer: fine)").matches) reveal(this.draft, place);
  }

  /** @param {string | undefined} id */
  #piece(id) {
    return this.pieces().find((one) => one.id === id);
  }

  /**
   * Terrain counts as a piece only while no brush is in hand, so that more can be painted over it.
   * @param {Touch} touch
   */
  #pieceUnder({ point, piece }) {
    const found = this.#piece(piece);
    if (found && !found.outline) return found;
    if (this.tool) return undefined;
    return found ?? this.pieces().findLast(({ outline }) => outline && isInside(point, [outline]));
  }

  /** @param {Touch} touch */
  #tap(touch) {
    const [{ tool, plan }, { point, byKey }, piece] = [this, touch, this.#pieceUnder(touch)];
    if (tool && !("brush" in tool)) return this.drop(point);
    const joining = tool?.brush.does === "join";
    if (piece && tool?.brush.does === "erase" && piece.remove) return this.remove(piece);
    // Tapping again goes down through the pieces on a square, and at last paints what they stand on.
    const pile = plan.areas
      ? [piece]
      : this.pieces(plan)
          .filter(({ at }) => at === piece?.at)
          .reverse();
    const next = pile[pile.findIndex((one) => one?.id === this.picked) + 1];
    if (next && !joining) return this.pick(next);
    this.picked = "";
    if (!tool) {
      const card = plan.cardAt?.(point);
      this.view.show(card ? [...this.view.thing, ...card] : null);
    } else if (joining && plan.cardAt && !this.stroke) {
      this.stroke = { brush: tool.brush, points: [point] };
    } else {
      return this.#paint(tool.brush, [...(this.stroke?.points ?? []), point], byKey);
    }
    this.draft.redraw();
  }

  /** @type {(brush: Brush, points: Point[], byKey?: boolean) => void} */
  #paint(brush, points, byKey = false) {
    const { plan } = this;
    const [changes, room] = [plan.stroke(brush, points, byKey), plan.cardAt?.(points[0])];
    this.stroke = undefined;
    if (!byKey || brush.does !== "join")
      this.drying.push({ art: brush.art, outlines: plan.wet(brush, points) });
    this.apply(changes);
    const built = !room && this.plan.cardAt?.(points[0]);
    if (built) this.#showNew([...this.view.thing, ...built]);
    if (room && brush.does === "erase" && changes.length === 0) {
      this.say(brush.art, "Somebody is in there", "Move the pieces out of an area before it goes.");
    } else if (changes.length === 0) this.draft.redraw();
  }

  /**
   * @param {Touch} touch
   * @returns {Drag | undefined}
   */
  #grab(touch) {
    const { tool, surface } = this;
    const brush = tool && "brush" in tool ? tool.brush : undefined;
    const piece = brush?.does === "join" ? undefined : this.#pieceUnder(touch);
    if (piece) return this.#carry(piece, touch.point);
    if (!brush) return undefined;
    return {
      begin: () => {
        [this.stroke, this.picked] = [{ brush, points: [touch.point] }, ""];
      },
      move: (event) => {
        this.stroke?.points.push(surface.pointAt(event));
        this.show();
      },
      end: () => (this.stroke ? this.#paint(brush, this.stroke.points) : this.show()),
    };
  }

  /** @type {(piece: Placed, from: Point) => Drag} */
  #carry(piece, from) {
    const [x, y] = Array.isArray(piece.at) ? [piece.at[0] - from[0], piece.at[1] - from[1]] : [0, 0];
    return {
      begin() {},
      move: (event) => {
        const point = this.surface.pointAt(event);
        const at = this.plan.locate([point[0] + x, point[1] + y]);
        if (!at || String(at) === String(this.#dragged?.at)) return;
        this.#dragged = { id: piece.id, at };
        this.show();
      },
      end: () => {
        const at = this.#dragged?.at ?? piece.at;
        this.#dragged = undefined;
        if (String(at) !== String(piece.at)) this.draft.together(() => piece.move(at));
        this.draft.redraw();
      },
    };
  }
}
