/** What the server sends, as in engine/ and table/wire.py. A field left at its default is missing. */

export type Art = string;
export type Tone = "plain" | "now" | "good" | "bad" | "hot" | "cool" | "dark";
export type Point = [number, number];
/** A point of a chart, or the id of a square or an area. */
export type Place = string | Point;
export type Action = { type: string; [key: string]: unknown };

// Shared parts

export type Face = { art: Art; colour?: number };
export type Tag = { text: string; tone?: Tone };
export type Stat = { value: string; label: string; art?: Art; now?: boolean; tone?: Tone };
export type Pips = {
  label: string;
  value: number;
  of: number;
  shape?: "hearts" | "round" | "square" | "tokens";
  tone?: Tone;
};
export type Row = {
  type: "row";
  id: string;
  title: string;
  art?: Art;
  note?: string;
  tag?: Tag;
  stats?: Stat[];
  now?: boolean;
};
export type Side = { art: Art; label: string };
export type Die = { sides: number; face: number; shows?: Side };
export type Sum = { title: string; dice: Die[]; terms: { value: string; label?: string }[]; result: Tag };
export type Odds = {
  label: string;
  chances: { faces: string; chance: number; result: string }[];
  note?: string;
};
export type Cue = { id: string; text: string; note?: string; look?: "open" | "spent" | "bad" | "locked" };
export type Card = {
  id: string;
  title: string;
  art: Art;
  text?: string;
  note?: string;
  corner?: Tag;
  kind?: string;
  colour?: number;
  stats?: Stat[];
  tracks?: Pips[];
  cues?: Cue[];
  tags?: Tag[];
  looks?: ("now" | "tapped" | "damaged" | "hot" | "face-down")[];
};
export type Passage = { type: "passage"; text: string; art?: Art; speaker?: string };
export type Block =
  | Passage
  | Row
  | { type: "heading" | "secret"; text: string }
  | ({ type: "pips" } & Pips)
  | ({ type: "odds" } & Odds)
  | ({ type: "sum" } & Sum);

// Views. Each widget's own type is in its file under widgets/.

export type Widget = { type: string; id?: string };
export type Lead = "stage" | "side" | "hand";
export type Region = "top" | "party" | Lead;
export type Leaflet = { title: string; art: Art; widgets: Widget[] };
export type Prompt = { title: string; text?: string; face?: Face; lesson?: string; urgent?: boolean };
export type View = { [region in Region]?: Widget[] } & {
  subtitle: string;
  prompt: Prompt;
  leaflets?: Leaflet[];
  lead?: Lead;
  acting?: string;
  private?: boolean;
};

// Offers

export type Option = { value: unknown; label: string; art?: Art; note?: string };
export type Field = { key: string; label: string; default?: unknown } & (
  | { type: "text"; longest?: number; lines?: number }
  | { type: "number"; least?: number; most?: number }
  | { type: "choice"; options: Option[]; most?: number }
  | { type: "picture"; gallery?: Art[]; cutout?: boolean }
  | {
      type: "point";
      region: (string | Point[])[];
      shape: "square" | "area" | "piece" | "circle";
      radius?: number;
      piece?: string;
      places?: Option[];
    }
);
export type PointField = Field & { type: "point" };
export type Mark = {
  look: "route" | "arrow" | "range" | "zone" | "shade" | "label";
  points: Place[];
  text?: string;
  tone?: Tone;
};
export type Offer = {
  label: string;
  kind: "play" | "tool";
  action: Action;
  art?: Art;
  on?: string[];
  verb?: string;
  fields?: Field[];
  short?: string;
  mark?: "" | "step" | "far" | "aim";
  main?: boolean;
  handy?: string;
  more?: string;
  warning?: string;
  drawer?: string;
};
export type Verb = {
  id: string;
  label: string;
  art: Art;
  help?: string;
  cards?: Card[];
  drawer?: string;
  on?: string[];
};
export type Attempt = { on: string; action: Action; verb?: string };
export type Preview = {
  title?: string;
  text?: string;
  confirm?: string;
  wiser?: string;
  pictures?: Art[];
  die?: number;
  chance?: number;
  needs?: string;
  path?: string[];
  line?: string[];
  zone?: string[];
  hits?: string[];
  marks?: Mark[];
  callouts?: Record<string, string>;
  odds?: Odds[];
  refusal?: string;
  waivable?: boolean;
};

// The log

export type Slide = { piece: string; path: Place[] };
export type Pop = { piece: string; text: string; tone?: Tone; health?: number };
export type GameEvent = {
  text: string;
  art?: Art;
  style?: "line" | "minor" | "story" | "heading";
  speaker?: string;
  roll?: Sum;
  slide?: Slide;
  pops?: Pop[];
  sound?: string;
};
export type Line = { n: number; event: GameEvent; decision?: number };

// The table

export type Character = { name: string; face: Face; note: string };
export type Chair = {
  seat: string;
  character: Character;
  awaited: boolean;
  away: boolean;
  real_dice: boolean;
  taken: boolean;
};
export type DiceAsk = { seat: string; name: string; dice: number[]; why: string; sides: Side[] };
export type Recap = { place: string; text: string };
export type Outcome = {
  won: boolean;
  title: string;
  text: string;
  art: Art;
  rows: Row[];
  score: number | null;
  next: string | null;
};
export type TableInfo = {
  id: string;
  name: string;
  game: string;
  adventure: string;
  campaign: string;
  settings: Record<string, unknown>;
  seat: string;
  holds: string[];
  host: boolean;
  may_rewind: boolean;
  playtest: boolean;
  chairs: Chair[];
  recap: Recap;
  dice: DiceAsk | null;
  showing: { art: Art; caption: string } | null;
  next: string | null;
};
export type Update = {
  type: "update";
  revision: number;
  prompt: number;
  view: View;
  offers: Offer[];
  outcome: Outcome | null;
  verbs: Verb[];
  attempts: Attempt[];
  log: Line[];
  table: TableInfo;
};

// The shelf

export type Theme = { mat: string; accent: string; tint: string; paper: string; round: string };
export type Adventure = { id: string; name: string; blurb: string; art: Art };
export type Box = {
  id: string;
  name: string;
  blurb: string;
  designer: string;
  theme: Theme;
  fewest_players: number;
  usual_players: number;
  most_players: number;
  player_title: string;
  gm_title: string | null;
  adventure_title: string;
  keepsake: string;
  settings: Field[];
  adventures: Adventure[];
};
