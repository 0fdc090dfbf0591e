/** What engine/maker_map.py sends, and what the parts of the map editor hand to each other. */

import type { Area, Piece, Point } from "../../../lib/types.js";

export type Path = (string | number)[];
/** A square, a tile or a room by its name, or a point on a field. */
export type At = string | Point;
/** Its path starts at the thing that has the map. */
export type Change = ["set" | "push", Path, unknown] | ["remove", Path];

export interface Brush {
  label: string;
  art: string;
  swatch: string;
  does: "paint" | "join" | "tag" | "erase";
  value: string;
  hint: string;
  size: Point | null;
  crossed_by: string;
  crossing: string;
}

export interface Squares {
  type: "squares";
  rows: string;
  walls: string;
  blank: string;
  longest: number;
}

export interface Hexes {
  type: "hexes";
  rows: string;
  key: string;
  blank: string;
  longest: number;
  radius: number;
  margin: number;
  dealt: string;
}

export interface Field {
  type: "field";
  features: string;
  size: string;
  shortest: number;
  longest: number;
}

export interface Slot {
  fields: Record<string, unknown>;
  outline: Point[];
  label: string;
}

export interface Rooms {
  type: "rooms";
  areas: string;
  floor: string;
  ways: string;
  tags: string;
  slots: Slot[];
  width: number;
  height: number;
}

export interface Pieces {
  path: string[];
  form: "entries" | "spots" | "spot" | "keys" | "first" | "held";
  label: string;
  art: string;
  base: Piece["base"];
  among: string;
  link: string;
  health: string;
  later: string;
  blank: unknown;
  fewest: number;
}

export interface MapMaker {
  kind: string;
  layout: Squares | Hexes | Field | Rooms;
  pieces: Pieces[];
  drawn: string[];
  piece_size: number;
  reads: Record<string, string[]>;
  ground: string;
  picture: string;
  played_in: string;
}

/** One map's geometry, and the changes that a gesture makes to it. Points are in the map's own units. */
export interface Plan {
  width: number;
  height: number;
  /** With none, it is a board of squares. */
  areas?: Area[];
  /** The areas with nothing drawn in them, which need an outline to be seen. */
  empty?: Area[];
  /** What a piece dropped on a point stands on. */
  locate(point: Point): At | undefined;
  stroke(brush: Brush, points: Point[], byKey: boolean): Change[];
  /** The outlines that a stroke covers, to show until the terrain has been drawn again. */
  wet(brush: Brush, points: Point[]): Point[][];
  /** For a screen reader, where the areas' labels do not say. */
  terrainAt?(square: string): string | undefined;
  /** Where the card of whatever is at a point is. */
  cardAt?(point: Point): Path | undefined;
  /** Terrain that is moved as a piece is. */
  features?: { path: Path; at: Point; outline: Point[]; value: string }[];
  size?: { across: number; down: number; least: number; most: number; step: number };
  resize?(across: number, down: number): Change[];
  /** The nearest place that is still on a map of this size. */
  within?(at: At, across: number, down: number): At;
  /** Takes away the terrain that a photograph would hide. */
  clear?(): Change[];
  /** The terrain to paint so that one place can be walked to from another. */
  wayBetween?(from: At, to: At): { label: string; changes: Change[] } | undefined;
}

/** A piece on a map, with where it is written. */
export interface Placed {
  id: string;
  at: At;
  name: string;
  place: Path;
  /** The thing whose card it opens. */
  card?: Path;
  kind?: Pieces;
  piece: Piece;
  outline?: Point[];
  move(to: At): void;
  remove?(): void;
}

/** What the next tap on the map does. */
export type Tool =
  | { brush: Brush }
  | { kind: Pieces; key?: string; name: string; art: string }
  | { moving: string }
  | null;
