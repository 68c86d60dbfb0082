// The requests and replies of docs/protocol.md.

export type Player = number;
export type Position = [x: number, y: number];
export type Rotation = 0 | 90 | 180 | 270;
export type Phase = "draw" | "place" | "act" | "answer" | "roll" | "double_turn" | "over";
/** 0 to 2^64 - 1. From 2^53 on, a number is refused, and replies have the digits as a string. */
export type Seed = number | bigint | string;
export type ErrorCode =
  "input" | "illegal_game" | "conflict" | "limit" | "usage" | "module" | "file" | "other";
/** By name, then by player. */
export type Counts = Record<string, number[]>;
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type JsonObject = { [key: string]: Json };

export type Move =
  | { kind: "draw"; tile: string }
  | { kind: "place"; at: Position; rotation: Rotation }
  | { kind: "put"; piece: string; on: string }
  | { kind: "choose"; choice: string; value: Json }
  | { kind: "roll"; face: number }
  | { kind: "roll"; tile: string }
  | { kind: "take_double_turn" }
  | { kind: "pass" };

/** These have requests of their own, and `apply` refuses them. */
export type Interruption =
  { kind: "resign"; player: Player } | { kind: "skip" } | { kind: "end_game" };

/** What a request has changed. A mirror passes `played` to `follow`. */
export interface Played {
  events: GameEvent[];
  played: (Move | Interruption)[];
}

/** A stable key and its arguments. With `keys: true`, each text `X` has one as `X_key`. */
export interface TextKey {
  key: string;
  args: Record<string, number | string | { player: Player } | TextKey | TextKey[]>;
  /** What it reads as, if no catalog has the key. */
  english?: string;
}
type Keyed<Field extends string> = { [Name in Field as `${Name}_key`]?: TextKey };

export interface Titled extends Keyed<"title" | "help"> {
  title: string;
  /** It is empty if the module gives none. */
  help: string;
}

export interface Words {
  words?: string[];
  word_titles?: string[];
  word_titles_key?: TextKey[];
}

/** docs/languages.md describes it. */
export interface TextCatalog {
  language: string;
  title?: string;
  translator?: string;
  plurals?: Record<string, string[]>;
  texts: Record<string, string | Record<string, string>>;
}

export interface Texts {
  languages: { language: string; title: string; translator: string }[];
  texts: TextCatalog["texts"];
  missing: string[];
}

export interface Notes {
  names: string[];
  metadata: JsonObject;
}

export interface Spot {
  at: Position;
  on: string;
  segment: number;
}

export interface Piece extends Spot {
  player: Player;
  piece: string;
}

export interface Figure extends Partial<Spot> {
  at: Position;
  figure: string;
}

/** A kind of marker with what it shows, wherever it lies. */
export interface Markers {
  marker: string;
  count?: number;
  player?: Player;
  label?: string | number | { piece: string; player: Player };
}

/** Without `at`, it lies beside the board. */
export interface Pile extends Markers, Partial<Spot>, Keyed<"text"> {
  count: number;
  text: string;
}

export interface Face {
  tile: string;
  rotation?: Rotation;
  overlay?: "N" | "E";
}

export interface LaidTile extends Face {
  at: Position;
  rotation: Rotation;
}

export interface Offer extends Partial<Spot>, Partial<Titled>, Keyed<"label"> {
  move: Move;
  label: string;
  piece?: string;
  player?: Player;
  word?: string;
  number?: number;
  tile?: string;
  rotations?: Rotation[];
}

export interface GameEvent extends Partial<Spot>, Keyed<"text" | "itemised" | "reason"> {
  kind: string;
  text: string;
  player?: Player;
  tile?: string;
  rotation?: Rotation;
  piece?: string;
  figure?: string;
  token?: string;
  choice?: string;
  move?: Move;
  amount?: number;
  source?: string;
  terms?: { what: string; count: number; each: number }[];
  itemised?: string;
  pile?: Pile;
  other?: Spot;
  feature?: string;
  cause?: "scored" | "returned" | "removed";
  reason?: string;
}

export interface Refused extends Keyed<"refusal"> {
  accepted: false;
  refusal: string;
  details: { code: string; side?: "N" | "E" | "S" | "W"; piece?: Piece };
}
export type Verdict<Accepted = object> = Refused | ({ accepted: true } & Accepted);

export interface Config {
  players: number;
  expansions?: string[];
  options?: Record<string, string | number | boolean>;
  tile_sets?: (TileSet | JsonObject)[];
}

export interface Expansion extends Keyed<"title" | "summary" | "group"> {
  /** True if it has a tile set. */
  tiles: boolean;
  name: string;
  title: string;
  summary: string;
  group: string;
  needs: string[];
  conflicts: string[];
}

export interface RuleOption extends Titled, Words, Keyed<"heading"> {
  name: string;
  heading: string;
  default: string;
  value: string;
  lowest?: number;
  highest?: number;
}

export interface Ruleset {
  players: number;
  expansions: string[];
  options: RuleOption[];
  tiles: {
    id: string;
    set: string;
    copies: number;
    aside: number;
    edges: string[];
    icons: string[];
    segments: { feature: string; spots: string[]; icons: string[] }[];
  }[];
  features: (Titled & {
    name: string;
    shape: "line" | "area" | "field" | "centre" | "site";
    wall: boolean;
  })[];
  pieces: (Titled & { name: string; count: number; strength: number; stands_on: string[] })[];
  tokens: (Titled & { name: string; majority_bonus: number })[];
  figures: string[];
  markers: MarkerType[];
  choices: ChoiceType[];
  titles: Record<"figures" | "sources" | "icons", Record<string, Titled>>;
}

export interface MarkerType extends Titled, Words {
  name: string;
  label: "word" | "number" | "tile" | "player_piece" | null;
}

export interface ChoiceType extends Titled, Words, Keyed<"prompt"> {
  name: string;
  prompt: string;
  role: "action" | "free_action" | "question" | "die";
  shape: "flag" | "word" | "number" | "position" | "spot" | "piece" | "tile" | "player_piece";
  optional?: boolean;
  faces?: number;
}

export interface View extends Keyed<"prompt" | "reason"> {
  phase: Phase;
  prompt: string;
  player: Player;
  decider: Player | null;
  choice: string | null;
  tile: string | null;
  second_tile: boolean;
  board: LaidTile[];
  pieces: Piece[];
  figures: Figure[];
  markers: Pile[];
  links: [Spot, Spot][];
  converted: (Spot & { feature: string })[];
  scores: number[];
  points: Counts;
  resigned: Player[];
  winners: Player[];
  supply: Counts;
  tokens: Counts;
  drawn: number;
  remaining: number;
  bag: Record<string, number>;
  aside: Record<string, number>;
  buried: number;
  can_undo: boolean;
  can_redo: boolean;
  progress: Progress | null;
  /** What earned the double turn that is on offer, or why a pass is the only action. */
  reason: string | null;
}

export interface Progress extends Keyed<"text" | "cells_text"> {
  step: number;
  steps: number;
  text: string | null;
  cells: Position[];
  cells_text: string | null;
}

export interface Effect extends GameEvent {
  immediate: boolean;
  certain: boolean;
  worth?: number;
}

export interface Preview {
  completed: { feature: string; tiles: Position[] }[];
  gains: number[];
  double_turn: boolean;
  ends_game: boolean;
  provisional: boolean;
  events: GameEvent[];
  effects: Effect[];
  certain_gains: number[];
}

export type SpotVerdict = Spot & { feature: string; pieces: string[] } & Verdict;

export interface Fit extends Keyed<"reason"> {
  rotations: ({ rotation: Rotation } & Verdict)[];
  reason: string | null;
  tiles: { tile: string; copies: number; rotations: Rotation[] }[];
}

export interface ScoreLine extends GameEvent {
  final: boolean;
  spots: Spot[];
}

export interface ScoreSheet {
  totals: number[];
  rows: { source: string; title: string; points: number[]; lines: ScoreLine[] }[];
  remarks: GameEvent[];
}

export interface Feature extends Keyed<"itemised"> {
  feature: string;
  complete: boolean;
  tiles: Position[];
  spots: Spot[];
  open_ends: { at: Position; from: Position }[];
  icons: string[];
  pieces: Piece[];
  owners: Player[];
  value: number;
  itemised: string;
  values: number[];
}

export interface Result {
  final: number[];
  tokens: Counts;
  winners: Player[];
}

export interface Projection extends Result {
  items: GameEvent[];
  remarks: GameEvent[];
}

export interface Hole {
  at: Position;
  edges: (string | null)[];
  fitting: number;
  dead: boolean;
}

export interface EntryResult {
  accepted: boolean;
  refusal?: string;
  details?: { code: string };
  player: Player;
  placements?: number;
  spots?: string[];
  scores: number[];
  remaining: number;
  tokens: Counts;
  supply: Counts;
}

/** On a tile of 100 by 100. */
export type Point = [x: number, y: number];

export interface IconPlace {
  icon: string;
  centre: Point;
  radius: number;
}

export interface Geometry {
  segments: {
    anchor: Point;
    outline: Point[];
    region: Point[][];
    width: number;
    walls: Point[][];
    paths: Point[][];
    tunnels: Point[][];
    end: Point | null;
    loose_end: Point | null;
    radius: number;
    gates: Point[];
    icons: IconPlace[];
  }[];
  icons: IconPlace[];
  painting_order: number[];
}

export type Subject =
  | Face
  | { piece: string; player: Player; count?: number; lying?: boolean }
  | Markers
  | { building: string }
  | { figure: string }
  | { token: string }
  | { caption?: string; mark?: Position };

/** Its points are on the board, where a tile is 100 wide. */
export interface Scene {
  links: { feature: string; from: Point; to: Point }[];
  sprites: { picture: Subject; point: Point; size: number; text: string }[];
}

export interface Search {
  count?: number;
  limits?: string;
  seed?: Seed;
}

export interface Play {
  moves: Offer[];
  margin: number;
}

export interface Review extends Search {
  /** The time for the whole game, such as "10s". */
  budget?: string;
}

export interface ReviewedPlay {
  /** How many moves of the game, draws and rolls included, came before this play. */
  first_move: number;
  /** This many `undo` requests lead back to the position before the play. */
  steps_back: number;
  drawn: number;
  player: Player;
  loss: number;
  /** Half the width of the 95% interval of the loss. */
  error: number;
  /** The loss is beyond the search's noise. */
  mistake: boolean;
  played: Play;
  best: Play;
  /** The margins that the players could expect after the play. */
  leads: number[];
}

export interface Simulation extends JsonObject {
  games: number;
  games_per_second: number;
  tiles_per_second: number;
  mean_scores: number[];
  wins: number[];
}

/** The main keys of a tile set's file. docs/tiles.md has the others. */
export interface TileSet {
  format: string;
  version: number;
  name: string;
  description?: string;
  start?: string | { tiles: { tile: string }[] };
  icons?: Record<string, string>;
  features?: {
    name: string;
    shape: string;
    points?: Record<string, number>;
    unfinished_points?: Record<string, number>;
  }[];
  art?: JsonObject;
  tiles: SetTile[];
}

export interface SetTile {
  id: string;
  copies?: number;
  icons?: string[];
  segments: SetSegment[];
}

export interface SetSegment {
  feature: string;
  edges?: string[];
  icons?: string[];
  borders?: string[];
  shared_edges?: string[];
  loose_ends?: number;
}

/** A tile with a fault has no segments. Only one that was to be drawn has `svg` and anchors. */
export interface TileReport {
  fault?: string;
  warnings: string[];
  segments: { spot: string; borders: number[]; anchor?: Point }[];
  svg?: string;
}

export interface TileSetReport {
  tile_set: TileSet;
  text: string;
  needs: string[];
  fault?: string;
  features: { name: string; shape: string }[];
  icons: { name: string; place: string }[];
  tiles: TileReport[];
  svg?: string;
}

interface Exchange<Keys, Reply> {
  keys: Keys;
  reply: Reply;
}
type None = object;

export interface Requests {
  hello: Exchange<
    { protocol?: number },
    {
      protocol: number;
      engine: string;
      expansions: string[];
      options: string[];
      supports: string[];
    }
  >;
  new: Exchange<
    Config & Partial<Notes> & { seed?: Seed; shuffle?: boolean; draw_order?: string[] },
    None
  >;
  close: Exchange<None, None>;
  entry: Exchange<{ entry: JsonObject }, EntryResult>;
  final: Exchange<None, Result>;

  apply: Exchange<{ move: Move }, Verdict<Played>>;
  undo: Exchange<None, { accepted: boolean }>;
  redo: Exchange<None, { accepted: boolean } & Partial<Played>>;
  events: Exchange<{ since?: number }, { events: GameEvent[]; count: number }>;
  save: Exchange<
    { text?: boolean; expectations?: boolean; public?: boolean },
    { text?: string; record?: JsonObject }
  >;
  load: Exchange<
    ({ text: string } | { record: JsonObject } | { jcz: string }) & {
      entries?: number;
      seed?: Seed;
      shuffle?: boolean;
    },
    Notes & { entries: number; warnings: string[] }
  >;

  resign: Exchange<{ player: Player }, Verdict<Played>>;
  skip: Exchange<None, Verdict<Played>>;
  end_game: Exchange<None, Verdict<Played>>;
  follow: Exchange<{ moves: Played["played"] }, Verdict<{ events: GameEvent[] }>>;
  hash: Exchange<None, { hash: string }>;
  notes: Exchange<Partial<Notes>, Notes>;

  expansions: Exchange<None, { expansions: Expansion[]; colours: { name: string; hex: string }[] }>;
  ruleset: Exchange<None, Ruleset>;
  view: Exchange<None, View>;
  moves: Exchange<{ titles?: boolean }, { moves: Offer[] }>;
  check: Exchange<{ move: Move }, Verdict>;
  preview: Exchange<{ move: Move }, Verdict<Preview>>;
  features: Exchange<{ at?: Position; on?: string; occupied?: boolean }, { features: Feature[] }>;
  projection: Exchange<None, Projection>;
  holes: Exchange<None, { holes: Hole[] }>;
  spots: Exchange<{ move?: Move }, Verdict<{ spots: SpotVerdict[]; reason: string | null }>>;
  fit: Exchange<{ at: Position }, Fit>;
  score_sheet: Exchange<{ projected?: boolean }, ScoreSheet>;

  texts: Exchange<None, Texts>;
  add_texts: Exchange<{ catalog: TextCatalog }, None>;

  bot: Exchange<{ name: string; seed?: Seed; apply?: boolean }, Offer & Partial<Played>>;
  analyse: Exchange<Search, { plays: Play[] }>;
  review: Exchange<Review, { plays: ReviewedPlay[]; leads: { drawn: number; leads: number[] }[] }>;
  review_part: Exchange<
    Review & { first: number },
    { plays: ReviewedPlay[]; next: number; total: number }
  >;
  simulate: Exchange<
    Config & { games: number; bots?: string[]; seed?: Seed },
    { result: Simulation }
  >;

  geometry: Exchange<Face, Geometry>;
  hit: Exchange<
    { point: Point } & (Face | { tile?: never }),
    { spot: { at?: Position; on: string; segment: number } | null }
  >;
  outline: Exchange<{ at: Position; on: string }, { outline: Point[][] }>;
  scene: Exchange<None, Scene>;
  svg: Exchange<Subject & { colours?: number[] }, { svg: string }>;

  tile_set: Exchange<
    ({ name: string } | { text: string } | { tile_set: TileSet | JsonObject }) & {
      draw?: number[];
      sheet?: boolean;
    },
    TileSetReport
  >;
  fields: Exchange<{ tile_set: TileSet | JsonObject; tile: number }, { tile_set: TileSet }>;
}
