/** Everything that a person has entered. A link holds it, so it is checked as it is read. */

import * as v from "valibot";
import { BOXES, GAMES } from "./boxes";

export const MAX_PLAYERS = 8;

const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const text = (usual = "") => v.optional(v.string(), usual);
const flag = v.optional(v.boolean(), false);
const space = count(63);
const player = count(MAX_PLAYERS - 1);

const Player = v.object({ name: text(), strategy: text() });

const Deed = v.object({ owner: player, houses: v.optional(count(5), 0), isMortgaged: flag });

const Token = v.object({
  cash: text(),
  /** Where the token stands while it is not in jail. */
  at: v.optional(space, 0),
  isInJail: flag,
  triesInJail: v.optional(count(255), 0),
  jailCards: v.optional(count(128), 0),
  hasTokenCard: flag,
  isOut: flag,
});

/** A game that was stopped. Deeds go by space, and tokens by player. */
const Stopped = v.object({
  turn: v.optional(player, 0),
  deeds: v.optional(v.record(v.string(), Deed), {}),
  tokens: v.optional(v.record(v.string(), Token), {}),
  pot: text(),
});

/** What belongs to one box, and is kept while another is looked at. */
const Contents = v.object({
  houseRules: v.optional(v.record(v.string(), v.union([v.string(), v.boolean()])), {}),
  edits: v.optional(v.record(v.string(), v.union([v.string(), v.array(v.string())])), {}),
  stopped: v.optional(Stopped, {}),
});

const Advice = v.object({
  question: v.optional(v.picklist(["none", "winning", "moves", "trade", "bid"]), "none"),
  /** The player who is advised, if not the one whose turn it is. */
  player: v.optional(v.nullable(player), null),
  partner: v.optional(v.nullable(player), null),
  traded: v.optional(v.array(space), []),
  givesACard: flag,
  getsACard: flag,
  pay: text(),
  bidOn: v.optional(v.nullable(space), null),
  isAsked: flag,
});

/** The box that was made of some files. */
const Opened = v.object({
  game: v.picklist(GAMES),
  name: v.string(),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  /** A link of the first format has the files themselves, in place of the settings. */
  files: v.optional(v.record(v.string(), v.string())),
});

/** Where Stop was pressed, so that a link gives the same answer. `question` is a checksum. */
const Halt = v.object({
  question: v.number(),
  games: v.pipe(count(1e7), v.minValue(1)),
  budget: v.optional(count(1e12)),
});

export const VIEWS = ["wins", "rules", "fair", "game", "watch", "class", "board"] as const;

export const State = v.object({
  view: v.optional(v.picklist(VIEWS), "wins"),
  seed: count(1e15),
  box: v.optional(
    v.picklist([...(Object.keys(BOXES) as (keyof typeof BOXES)[]), "file"]),
    "junior",
  ),
  opened: v.optional(v.nullable(Opened), null),
  playerCount: v.optional(v.pipe(count(MAX_PLAYERS), v.minValue(2)), 4),
  players: v.optional(v.record(v.string(), Player), {}),
  contents: v.optional(v.record(v.string(), Contents), {}),
  /** How long a turn takes. */
  seconds: text("20"),
  halt: v.optional(v.nullable(Halt), null),
  fair: v.optional(
    v.object({
      by: v.optional(v.picklist(["seat", "player"]), "seat"),
      child: v.optional(v.nullable(player), 0),
      first: v.optional(v.picklist(["child", "lots"]), "child"),
      hasBedtime: flag,
      minutes: text("20"),
    }),
    {},
  ),
  advice: v.optional(Advice, {}),
  watch: v.optional(
    v.object({ number: text("0"), turn: v.optional(count(1e6), 0), isOfOurGame: flag }),
    {},
  ),
  lesson: v.optional(
    v.object({
      name: v.optional(v.picklist(["settling", "samples", "chain"]), "settling"),
      steps: v.optional(v.pipe(count(10), v.minValue(1)), 2),
      sample: v.optional(v.picklist([50, 100, 1000, 10000]), 100),
      rolls: v.optional(count(30), 0),
      isRevealed: flag,
    }),
    {},
  ),
});

export type State = v.InferOutput<typeof State>;
export type View = State["view"];
export type Contents = v.InferOutput<typeof Contents>;
export type Stopped = Contents["stopped"];
export type Deed = v.InferOutput<typeof Deed>;
export type Token = v.InferOutput<typeof Token>;

const SEEDS = 1_000_000;

/** It is never the `old` one. */
export const newSeed = (old = -1): number =>
  (old + 1 + Math.floor(Math.random() * (SEEDS - 1))) % SEEDS;

export const newState = (): State => v.parse(State, { seed: newSeed() });
export const newContents = (): Contents => v.parse(Contents, {});
export const newToken = (): Token => v.parse(Token, {});
