// Generated from the Python structs by `python -m tests.client_types`. Do not edit.

export type Action = { type: string; [key: string]: unknown };

export type Adventure = {
  id: string;
  name: string;
  blurb: string;
  art: string;
};

export type AdventureName = {
  id: string;
  name: string;
};

export type Ambience = "" | "meadow" | "forest" | "marsh" | "shore" | "heights" | "cave" | "indoors" | "embers" | "machines";

export type Approach = "attack" | "befriend" | "give" | "scare" | "trick" | "sneak" | "search" | "force" | "athletics" | "talk" | "help" | "build" | "flee" | "perform" | "impossible" | "none";

export type Area = {
  id: string;
  label: string;
  centre: Point;
  outline: Point[];
  caption?: string;
  now?: boolean;
  caption_at?: Point;
};

export type Attempt = {
  on: string;
  action: Action;
  verb?: string;
  seat?: string;
};

export type Block = Passage | Heading | Secret | Row | Pips | Odds | Sum;

export type Board = {
  type: "board";
  id: string;
  label: string;
  columns: number;
  rows: number;
  backdrop: string;
  pieces: Piece[];
  features?: Record<string, string>;
  follow?: string;
};

export type Book = {
  type: "book";
  id: string;
  picture: string;
  title: string;
  text: string;
  number: string;
  name: string;
  label: string;
  blocks: Block[];
};

export type Box = {
  id: string;
  name: string;
  blurb: string;
  designer: string;
  theme: Theme;
  fewest_players: number;
  usual_players: number;
  most_players: number;
  shelf: number;
  player_title: string;
  gm_title: string | null;
  adventure_title: string;
  keepsake: string;
  settings: Field[];
  difficulty: string;
  player_secrets: boolean;
  gm_tools_title: string;
  invents: boolean;
  adventures: Adventure[];
};

export type Card = {
  id: string;
  title: string;
  art: string;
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

export type CardField = {
  type: "card";
  key: string;
  label: string;
  kind: string;
  links?: Record<string, Option[]>;
  without?: string[];
  words?: Record<string, string[]>;
  longest?: number;
  default?: unknown;
};

export type Chair = {
  seat: string;
  character: Character;
  awaited: boolean;
  away: boolean;
  real_dice: boolean;
  taken: boolean;
};

export type Chance = {
  faces: string;
  chance: number;
  result: string;
};

export type Character = {
  name: string;
  face: Face;
  note: string;
};

export type Chart = {
  type: "chart";
  id: string;
  label: string;
  width: number;
  height: number;
  backdrop: string;
  piece_size: number;
  pieces?: Piece[];
  areas?: Area[];
  marks?: Mark[];
  legend?: Tag[];
  follow?: string;
  fills?: boolean;
  upright?: string;
  upright_stretch?: number;
};

export type ChoiceField = {
  type: "choice";
  key: string;
  label: string;
  options: Option[];
  most?: number;
  note?: string;
  replaces_adventure?: boolean;
  default?: unknown;
};

export type Counter = {
  type: "counter";
  id: string;
  label: string;
  art: string;
  value: number;
  unit?: string;
  faces?: Face[];
};

export type Cue = {
  id: string;
  text: string;
  note?: string;
  look?: "open" | "spent" | "bad" | "locked";
};

export type Deed = {
  approach: Approach;
  label: string;
  art: string;
};

export type DiceAsk = {
  seat: string;
  name: string;
  dice: number[];
  why: string;
  sides: Side[];
};

export type Die = {
  sides: number;
  face: number;
  shows?: Side;
};

export type Face = {
  art: string;
  colour?: number;
};

export type Field = TextField | NumberField | ChoiceField | PictureField | PointField | CardField;

export type GameEvent = {
  text: string;
  art?: string;
  style?: Style;
  speaker?: string;
  audience?: string[];
  roll?: Sum;
  slide?: Slide;
  pops?: Pop[];
  sound?: Sound;
  quote?: string;
  approach?: string;
};

export type GuestChair = {
  seat: string;
  character: Character;
  awaited: boolean;
  away: boolean;
  real_dice: boolean;
  taken: boolean;
  busy: boolean;
  needs_yes: boolean;
};

export type Guide = {
  type: "guide";
  id: string;
  label: string;
  title: string;
  blocks: Block[];
  note?: string;
};

export type Hand = {
  type: "hand";
  id: string;
  cards: Card[];
  title?: string;
  note?: string;
  look?: "loose" | "tray" | "rack";
  slots?: number;
  sheet?: Sheet;
  folds?: boolean;
};

export type Heading = {
  type: "heading";
  text: string;
};

export type Home = {
  folder: string;
  name: string;
  art: string;
};

export type IdeaPrompt = {
  question: string;
  on?: string[];
  pictures?: boolean;
};

export type Keepable = {
  id: string;
  name: string;
  art: string;
  what: string;
};

export type Keepables = {
  things: Keepable[];
  packs: Home[];
};

export type Latecomer = {
  seat: string;
  warning: string;
};

export type Lead = "stage" | "side" | "hand";

export type Leaflet = {
  title: string;
  art: string;
  widgets: Widget[];
};

export type Line = {
  n: number;
  event: GameEvent;
  decision?: number;
};

export type Log = {
  type: "log";
  id?: string;
};

export type Mark = {
  look: "route" | "arrow" | "range" | "zone" | "shade" | "label";
  points: Place[];
  text?: string;
  tone?: Tone;
};

export type Menu = {
  offers?: Offer[];
  verbs?: Verb[];
  attempts?: Attempt[];
};

export type ModelStatus = {
  name: string;
  art: string;
  title: string;
  purpose: string;
  state: "off" | "installing" | "downloading" | "on";
  megabytes: number;
  progress: number;
  problem: string;
};

export type NewTable = {
  game?: string | null;
  adventure?: string | null;
  players?: number | null;
  gm?: "auto" | "human" | null;
  settings?: Record<string, unknown>;
  campaign?: string | null;
  seed?: number | null;
};

export type NumberField = {
  type: "number";
  key: string;
  label: string;
  least?: number;
  most?: number;
  row?: string;
  default?: unknown;
};

export type Odds = {
  type: "odds";
  label: string;
  chances: Chance[];
  note?: string;
};

export type Offer = {
  label: string;
  action: Action;
  art?: string;
  on?: string[];
  verb?: string;
  fields?: Field[];
  short?: string;
  mark?: "" | "step" | "far" | "aim";
  main?: boolean;
  handy?: string;
  more?: string;
  drawer?: string;
  warning?: string;
  at_once?: boolean;
  kind: "play" | "tool";
  makes_character?: boolean;
};

export type Option = {
  value: unknown;
  label: string;
  art?: string;
  note?: string;
};

export type Outcome = {
  won: boolean;
  title: string;
  text: string;
  art: string;
  rows: Row[];
  score: number | null;
  next: string | null;
  hollow: boolean;
};

export type Passage = {
  type: "passage";
  text: string;
  art?: string;
  speaker?: string;
};

export type PictureField = {
  type: "picture";
  key: string;
  label: string;
  gallery?: string[];
  cutout?: boolean;
  default?: unknown;
};

export type Piece = {
  id: string;
  at: Place;
  art: string;
  label: string;
  base?: "round" | "spiked" | "heart" | "octagon" | "cube" | "cylinder" | "none";
  colour?: number;
  health?: number;
  now?: boolean;
  down?: boolean;
  ghost?: boolean;
  badge?: string;
  caption?: string;
  letter?: string;
  bubble?: string;
  status?: string[];
};

export type Pips = {
  type: "pips";
  label: string;
  value: number;
  of: number;
  shape?: "hearts" | "round" | "square" | "tokens";
  tone?: Tone;
};

export type Place = string | Point;

export type Point = [number, number];

export type PointField = {
  type: "point";
  key: string;
  label: string;
  region: (string | Point[])[];
  shape: "square" | "area" | "piece" | "circle";
  radius?: number;
  places?: Option[];
  piece?: string;
  stub?: string;
  default?: unknown;
};

export type Pop = {
  piece: string;
  text: string;
  tone?: Tone;
  health?: number;
};

export type Preview = {
  title?: string;
  text?: string;
  confirm?: string;
  pictures?: string[];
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
  wiser?: string;
  refusal?: string;
  waivable?: boolean;
};

export type Prompt = {
  title: string;
  text?: string;
  face?: Face;
  lesson?: string;
  urgent?: boolean;
};

export type Recap = {
  place: string;
  text: string;
};

export type Relabel = {
  name?: string | null;
  archived?: boolean | null;
};

export type Row = {
  type: "row";
  id: string;
  title: string;
  art?: string;
  note?: string;
  tag?: Tag;
  stats?: Stat[];
  now?: boolean;
};

export type SeatRequest = {
  id: string;
  seat: string;
  sign: string;
};

export type Seated = {
  table: string;
  seat: string;
  token: string;
  waiting: boolean;
};

export type Secret = {
  type: "secret";
  text: string;
};

export type Section = {
  title: string;
  html: string;
};

export type Sheet = {
  type: "sheet";
  id: string;
  title: string;
  subtitle: string;
  face: Face;
  tag?: Tag;
  tracks?: Pips[];
  rows?: Row[];
  stats?: Stat[];
  now?: boolean;
  mine?: boolean;
};

export type ShowPicture = {
  type: "table.show";
  art: string;
  caption: string;
};

export type Side = {
  art: string;
  label: string;
};

export type Slide = {
  piece: string;
  path: Place[];
};

export type Sound = "" | "step" | "hit" | "miss" | "hurt" | "coin" | "heal" | "cheer" | "page";

export type Stat = {
  value: string;
  label: string;
  art?: string;
  now?: boolean;
  tone?: Tone;
};

export type Step = {
  text: string;
  note?: string;
  art?: string;
  look?: "ahead" | "done" | "now" | "marked";
};

export type Steps = {
  type: "steps";
  id: string;
  steps: Step[];
  title?: string;
  note?: string;
  look?: "tiles" | "arrows";
};

export type Style = "line" | "minor" | "story" | "heading";

export type Submission = {
  id: string;
  action: unknown;
  prompt: number | null;
};

export type Suggestion = {
  approach: Approach;
  label: string;
  art: string;
  action: Action;
  chance?: number;
  target?: string;
  effect?: string;
  test?: string;
  die?: number;
  is_first_step?: boolean;
  is_own?: boolean;
};

export type Sum = {
  type: "sum";
  title: string;
  dice: Die[];
  terms: Term[];
  result: Tag;
  bands?: Chance[];
};

export type TableCard = {
  id: string;
  name: string;
  game: string;
  adventure: AdventureName;
  campaign: string;
  human_gm: boolean;
  updated: number;
  archived: boolean;
  outcome: Outcome | null;
  next: string | null;
  recap: Recap;
  faces: Face[];
  playtest: boolean;
  number: number;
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
  chairs: Chair[];
  recap: Recap;
  dice: DiceAsk | null;
  showing: ShowPicture | null;
  next: string | null;
  playtest: boolean;
  archived: boolean;
  requests: SeatRequest[];
  latecomers: Latecomer[];
  newcomers: string[];
  ambience: Ambience;
  stars: number[];
};

export type TableQuery = {
  offset: number;
  limit: number | null;
  game: string | null;
  only: "open" | "latest" | null;
};

export type Tag = {
  text: string;
  tone?: Tone;
  detail?: string;
};

export type Term = {
  value: string;
  label?: string;
};

export type TextField = {
  type: "text";
  key: string;
  label: string;
  longest?: number;
  lines?: number;
  default?: unknown;
};

export type Theme = {
  mat: string;
  accent: string;
  tint: string;
  paper: string;
  round: string;
};

export type Thing = {
  id: string;
  name: string;
  words: string[];
  kind: "" | "foe" | "friend" | "self" | "character" | "item" | "scenery" | "cue";
  size: number;
  distance: number;
  art: string;
};

export type Tone = "plain" | "now" | "good" | "bad" | "hot" | "cool" | "dark";

export type Understood = {
  approaches: Approach[];
  suggestions: Suggestion[];
  reply: string;
  lit: string[];
  things: Thing[];
  pictures: Deed[];
  can_insist: boolean;
};

export type Update = {
  revision: number;
  prompt: number;
  asked: number;
  view: View;
  offers: Offer[];
  outcome: Outcome | null;
  verbs: Verb[];
  attempts: Attempt[];
  log: Line[];
  table: TableInfo;
  idea: IdeaPrompt | null;
  looking: string[] | null;
  type: "update";
};

export type Verb = {
  id: string;
  label: string;
  art: string;
  help?: string;
  cards?: Card[];
  drawer?: string;
  on?: string[];
  stub?: boolean;
};

export type View = {
  subtitle: string;
  prompt: Prompt;
  top?: Widget[];
  party?: Widget[];
  stage?: Widget[];
  side?: Widget[];
  hand?: Widget[];
  leaflets?: Leaflet[];
  lead?: Lead;
  acting?: string;
  private?: boolean;
};

export type Welcome = {
  table: string;
  campaign: string;
  name: string;
  game: string;
  chairs: GuestChair[];
  room: boolean;
  holds: string[];
  waiting: SeatRequest[];
};

export type Widget = Sheet | Counter | Hand | Steps | Board | Chart | Guide | Book | Log;
