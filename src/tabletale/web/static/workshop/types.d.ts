// Generated from the Python structs by `python -m tests.client_types`. Do not edit.

import type { GameEvent } from "../lib/types.js";

export type Comparison = {
  number: number;
  saved: number;
  edits: string;
};

export type Description = {
  root: string;
  entries: Record<string, EntryType>;
  maker: Maker;
};

export type DraftView = {
  doc: Record<string, unknown>;
  order: Record<string, string[]>;
  borrowed: Record<string, string[]>;
  changed: Record<string, string[]>;
  problems: PlacedProblem[];
};

export type DummyRun = {
  dummy: string;
  events: GameEvent[];
};

export type EntryField = {
  key: string;
  shape: Shape;
  word: Word;
  required: boolean;
  default: unknown;
};

export type EntryType = {
  name: string;
  word: Word;
  fields: EntryField[];
  tag: Record<string, string>;
};

export type Fix = {
  label: string;
  place: (string | number)[];
  value: unknown;
};

export type Maker = {
  shelves: Shelf[];
  words: Record<string, Word>;
  options: Record<string, [string, string]>;
  sentences: string[];
  blanks: Record<string, Record<string, unknown>>;
  starts: string;
  placeholders: Record<string, string>;
  filled_from: string;
  notation: unknown;
  map: unknown;
  graph: unknown;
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
  pictures: number;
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

export type PlacedProblem = {
  place: (string | number)[];
  message: string;
  warning: boolean;
  fix: Fix | null;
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

export type Shape = {
  kind: "text" | "number" | "flag" | "choice" | "picture" | "link" | "list" | "row" | "table" | "entry" | "either";
  parts?: Shape[];
  name?: string;
  least?: number;
  most?: number;
  fraction?: boolean;
  values?: (string | number)[];
  pattern?: string;
  wanted?: string;
  file_only?: boolean;
};

export type Shelf = {
  key: string;
  label: string;
  art: string;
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

export type Version = {
  number: number;
  saved: number;
  changed: string[];
};

export type Word = {
  label?: string;
  art?: string;
  says?: string;
  adds?: string;
  front?: boolean;
  hidden?: boolean;
  pool?: string;
  among?: string;
  group?: string;
  needs?: string;
  editor?: string;
  fills?: string[];
  first?: unknown;
  each?: unknown;
};
