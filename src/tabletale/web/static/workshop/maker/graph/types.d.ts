/** As engine/maker_graph.py describes a graph, and as model.js reads one. */

import type { Place } from "../shapes.js";

export interface GraphMaker {
  kind: string;
  words: Record<"new" | "to_new" | "to_old" | "to_end" | "between" | "onward" | "finish", string>;
  choices: { at: (string | Record<string, string>)[]; label: string; leads: Place; ends: Place; blank: object };
  start: Place;
  keys: { fields: string[]; conditions: string[]; claims: Record<string, string> };
  through: string[];
  in_order: string;
  pile: string;
  faces: string[];
}

export interface BookMaker extends GraphMaker {
  scenery: { key: string; party: string[]; figures: Record<string, string>; most: number; backdrop: string };
  says: Record<string, string>;
  keepsakes: Record<string, { starts: boolean | number; art: string }>;
  roll: Record<string, number>;
  ending: object;
}

/** Something that is found and needed. Without a `kind` it is only a word. */
export interface Key {
  kind?: string;
  name: string;
}

export interface Way {
  to: string;
  /** Where the link is written, or would be. */
  place: Place;
  needs: Key[];
}

export interface GraphNode {
  key: string;
  place: Place;
  number: string;
  ways: Way[];
  found: Key[];
  /** All that it asks for, other than on its ways. */
  needs: Key[];
  /** Those that a choice here asks for. */
  locks: Key[];
  ends: boolean;
  isStart: boolean;
  /** No route from the start reaches it. */
  isLost: boolean;
  /** The one before it, on a shortest route from the start. */
  parent?: GraphNode;
}

export type Graph = Map<string, GraphNode>;
