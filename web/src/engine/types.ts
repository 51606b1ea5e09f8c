/** What the library takes and gives. `web/core` is the other side of each. */

export type Settings = Record<string, unknown>;

/** Each file's bytes, as the characters with those codes. */
export type Files = Record<string, string>;

export interface Ask {
  game: string;
  /** A preset, a box of the user's own, or some files. */
  rules: string | { settings: Settings } | { name: string; files: Files };
  request: { settings: Settings; [option: string]: unknown };
}

/** A word of a sheet that the library does not know. */
export interface UnknownWord {
  table: "columns" | "kinds" | "rents";
  word: string;
  choices: string[];
  likely: unknown;
  cells: string | null;
}

export interface Mistake {
  problem: string;
  /** The setting at fault, such as `board.5.price`. */
  key?: string | null;
  file?: string | null;
  row?: number | null;
  column?: string | null;
  remedy?: {
    one_of?: string[];
    set?: string;
    set_to?: [key: string, value: number];
    explain?: UnknownWord[];
  } | null;
}

export interface Space {
  kind: string;
  name: string;
  colour?: string;
  price?: number;
  rent?: number;
  rents?: number[];
  house?: number;
}

export interface Card {
  kind: string;
  copies?: number;
  player?: number;
}

export interface Rules {
  title: string;
  /** What is allowed, but probably not meant. */
  doubts: Mistake[];
  settings: Settings & {
    players: string[];
    cash: number[];
    handicap?: number[];
    board: Space[];
    chance: Card[];
    community_chest?: Card[];
    currency: string;
    currency_after: boolean;
    houses_per_hotel?: number;
    jail_turns?: number;
  };
}

/** One player's part of a game in progress. */
export interface Position {
  player: string;
  cash: number | string;
  at: number;
  in_jail: boolean;
  jail_tries?: number;
  owns: number[];
  cards: string[];
  mortgaged?: number[];
  buildings?: { on: number; houses: number | "hotel" }[];
}

/** Some files, as a box. */
export interface Opened {
  game: "monopoly" | "classic";
  settings: Settings;
  table: {
    players?: string[];
    strategy?: string[];
    turn?: string;
    position?: Position[];
    pot?: number;
  };
  doubts: Mistake[];
  /** Whether it is the box that was on the table, with a sheet's changes. */
  changesTheBox: boolean;
}

export interface Row {
  metric: string;
  label_no: number;
  label: string;
  estimate: number | null;
  ci_low: number | null;
  ci_high: number | null;
}

export interface Scenario {
  name: string;
  /** `text` is the figure with its margin. */
  rows: (Row & { text: string })[];
}

export type Verdict =
  "real" | "tiny" | "within_noise" | "same" | "too_few_games" | "unknowable" | "met" | "missed";

/** A figure without the house rules, and with them. */
export interface Difference {
  change: { base: Row; variant: Row };
  verdict: Verdict;
}

/** The last price at which a player gains. */
export interface PriceLimit {
  price: number;
  pays_at_all: boolean;
  pays_at_last: boolean;
}

export type Effect = "good" | "bad" | "within_noise";

interface Move {
  player: string;
  before: Row[];
  after: Row[];
}

interface Deal {
  player: string;
  partner: string;
}

/** The figures of each kind of finding that the page puts into words. */
export interface Figures {
  edge: { best?: Row; worst?: Row };
  length: { median: Row | null; ninth_decile: Row | null };
  best: { best: Row };
  ties: { rate: Row };
  unfinished: { rate: Row };
  stopped: { rate: Row };
  uneven_limit: unknown;
  fixed_seats: unknown;
  difference: { all: Difference[] };
  amounts: {
    cash: number[];
    handicaps: number[];
    is_unchanged: boolean;
    over_at_once: number | null;
  };
  unequal_players: { best: string; worst: string };
  within: { rate: Row; before: Row };
  search_stopped: { games: number };
  jail: { player: string; stays: boolean };
  best_move: Move & { then: string | null };
  best_trade: Move;
  harder_bargain: Move & Deal;
  ordinary_play: { player: string; then: string | null };
  waiting_is_worse: unknown;
  trade: Move & Deal & { effects: [Effect, Effect] };
  trade_or_none: { effects: [Effect, Effect] };
  third_player: { gain: Row };
  fair_price: Deal & { price: number };
  price_range: Deal & { range: [number, number] };
  no_price: Deal;
  break_even: Deal & { most: PriceLimit };
  bid: { player: string; limit: PriceLimit };
  draws: { rate: Row };
}

export type Kind = keyof Figures;

export type Finding<K extends Kind = Kind> = {
  [P in K]: { kind: P; subject: string | null; verdict: Verdict | null; figures: Figures[P] };
}[K];

export interface Answer {
  findings: Finding[];
  games: number;
  scenarios: Scenario[];
  details: {
    exact?: number | null;
    missing?: string[];
    after?: { rolls: number; by_space: number[] }[];
  } | null;
}

/** Players are numbered from 1. */
export interface Turn {
  player: number | null;
  lines: string[];
  players: { at: number; cash: number; worth: number; is_in_jail: boolean; is_out: boolean }[];
  spaces: { owner: number | null; houses: number; is_mortgaged: boolean }[];
}

export interface Story {
  /** The opening comes first. */
  turns: Turn[];
  winners: number[];
}

export interface Keepsake {
  name: string;
  text: string;
}

/** A message to a worker, and its reply. */
export interface Call {
  fields: object;
  data: Uint8Array;
}

export interface Reply<T> {
  value: T;
  mistakes?: Mistake[];
  data: Uint8Array;
  seconds: number;
}
