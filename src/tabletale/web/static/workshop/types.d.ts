/** What the Workshop's routes give. workshop/views.py and engine/paper.py are their other half. */

import type { Card, Passage, Row } from "../lib/types.js";

export type Summary = {
  folder: string;
  name: string;
  blurb: string;
  art: string;
  game: string | null;
  library: boolean;
  playable: boolean;
  errors: number;
  warnings: number;
  source: string | null;
};
export type Shelf = {
  path: string;
  packs: Summary[];
  removed: { folder: string; name: string; version: number }[];
  originals: Record<string, string[]>;
};
export type Problem = {
  severity: "error" | "warning";
  path: string | null;
  file: string;
  line: number;
  message: string;
  excerpt: string;
};
export type Note = { message: string; place: string; line: number; excerpt: string };
export type Version = { number: number; saved: number; changed: string[] };
export type Pack = Summary & {
  revision: number;
  path: string;
  from_sheet: boolean;
  counts: Record<string, number>;
  problems: Problem[];
  notes: Note[];
  files: { path: string; text: boolean }[];
  versions: Version[];
};

export type Deck = {
  id: string;
  title: string;
  cards: Card[];
  backs?: Record<string, Card>;
  counts?: Record<string, number>;
};
export type Link = { text: string; to: string; art?: string };
export type Page = {
  id: string;
  text: string;
  title?: string;
  picture?: string;
  before?: Row[];
  after?: Row[];
  ask?: string;
  links?: Link[];
};
export type Book = { id: string; title: string; pages: Page[] };
export type Pin = { at: [number, number]; label?: string; art?: string; secret?: boolean };
export type Plan = {
  id: string;
  title: string;
  svg: string;
  width: number;
  height: number;
  square?: number;
  pins?: Pin[];
};
export type Block =
  | Passage
  | Row
  | { type: "heading" | "secret"; text: string }
  | { type: "text"; text: string; lead?: string }
  | { type: "table"; head: string[]; rows: string[][] };
export type Guide = { id: string; title: string; blocks: Block[]; note?: string; art?: string };
export type Start = { id: string; name: string; art: string };
export type Spot = { path: string; line: number };
export type Proofs = {
  decks: Deck[];
  books: Book[];
  maps: Plan[];
  guides: Guide[];
  starts: Start[];
  spots: Record<string, Record<string, Spot | null>>;
};
