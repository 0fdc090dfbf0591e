// Generated from the Python structs by `python -m tests.client_types`. Do not edit.

import type { Card, Heading, Passage, Pips, Point, Row, Secret } from "../lib/types.js";

export type Blanks = {
  type: "blanks";
  labels: string[];
  lines?: number;
};

export type Block = Heading | Text | Passage | Secret | Row | Table | Pips | Blanks | PaperMap;

export type Book = {
  id: string;
  title: string;
  pages: Page[];
  art?: string;
};

export type CardStyle = {
  spans?: Span[];
  colour?: string;
};

export type Comparison = {
  number: number;
  saved: number;
  edits: string;
};

export type Deck = {
  id: string;
  title: string;
  cards: Card[];
  art?: string;
  size?: "mini" | "poker" | "large";
  backs?: Record<string, Card>;
  counts?: Record<string, number>;
  styles?: Record<string, CardStyle>;
};

export type Guide = {
  id: string;
  title: string;
  blocks: Block[];
  note?: string;
  art?: string;
};

export type Link = {
  text: string;
  to: string;
  art?: string;
  note?: string;
};

export type Note = {
  message: string;
  place: string;
  line: number;
  excerpt: string;
  passage: string;
};

export type Pack = {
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
  onto: string | null;
  revision: number;
  path: string;
  from_sheet: boolean;
  counts: Record<string, number>;
  problems: Problem[];
  notes: Note[];
  files: PackFile[];
  versions: Version[];
};

export type PackFile = {
  path: string;
  text: boolean;
};

export type PackList = {
  path: string;
  packs: Summary[];
  removed: RemovedPack[];
  originals: Record<string, string[]>;
};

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

export type PaperMap = {
  type: "map";
  id: string;
  title: string;
  svg: string;
  width: number;
  height: number;
  square?: number;
  pins?: Pin[];
};

export type Pin = {
  at: Point;
  label?: string;
  art?: string;
  secret?: boolean;
};

export type Preview = {
  decks: Deck[];
  books: Book[];
  maps: PaperMap[];
  guides: Guide[];
  starts: Start[];
  spots: Record<string, Record<string, Spot | null>>;
};

export type Problem = {
  severity: "error" | "warning";
  path: string | null;
  file: string;
  line: number;
  message: string;
  excerpt: string;
};

export type RemovedPack = {
  folder: string;
  name: string;
  version: number;
};

export type Span = {
  text: string;
  bold?: boolean;
  italic?: boolean;
};

export type Spot = {
  path: string;
  line: number;
};

export type Start = {
  id: string;
  name: string;
  art: string;
};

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
  onto: string | null;
};

export type Table = {
  type: "table";
  head: string[];
  rows: string[][];
};

export type Text = {
  type: "text";
  text: string;
  lead?: string;
};

export type Version = {
  number: number;
  saved: number;
  changed: string[];
};
