/** The editions, their players and their house rules, in plain words. */

import type { Rules } from "../engine/types";

export const GAMES = ["monopoly", "classic"] as const;
export type Game = (typeof GAMES)[number];

/** By the name of each one's preset. Boxes of one `layout` have their spaces in the same places. */
export const BOXES = {
  junior: { game: "monopoly", layout: "junior", label: "Monopoly Junior" },
  "junior-europe": { game: "monopoly", layout: "junior", label: "Junior, European box" },
  "junior-park": { game: "monopoly", layout: "park", label: "Junior, amusement park" },
  classic: {
    game: "classic",
    layout: "classic",
    label: "Classic Monopoly",
  },
  "classic-uk": { game: "classic", layout: "classic", label: "Classic, London" },
  "classic-short": { game: "classic", layout: "classic", label: "Classic, short game" },
} as const satisfies Record<string, { game: Game; layout: string; label: string }>;

/** The first of each is the usual one. */
export const STRATEGIES: Record<Game, [string, string][]> = {
  monopoly: [
    ["nearest", "Plays simply"],
    ["random", "Plays at random"],
    ["greedy", "Buys dear ones"],
    ["smart", "Thinks ahead"],
  ],
  classic: [
    ["standard", "Plays as most do"],
    ["random", "Plays at random"],
    ["passive", "Never buys"],
    ["expert", "Is an expert"],
  ],
};

/** How a young child plays, and an adult for whom nothing was chosen. */
export const CHILD = "random";
export const ADULTS: Record<Game, string> = { monopoly: "smart", classic: "standard" };

export interface HouseRule {
  key: string;
  label: string;
  /** A switch, with its value when it is off and when it is on. Any other rule is a number. */
  values?: [string, string] | [boolean, boolean];
  /** The kind of space without which it means nothing. */
  needs?: string;
}

const FLAG: [boolean, boolean] = [false, true];

export const HOUSE_RULES: HouseRule[] = [
  {
    key: "parking_pot",
    label: "Free Parking pays out the fees and taxes",
    values: FLAG,
    needs: "free parking",
  },
  { key: "double_salary_on_go", label: "Landing on GO pays double", values: FLAG },
  { key: "auctions", label: "What nobody buys is auctioned", values: FLAG },
  { key: "trading", label: "Players may trade", values: FLAG },
  { key: "rent_in_jail", label: "Rent is collected while in jail", values: FLAG, needs: "jail" },
  { key: "unlimited_houses", label: "Houses never run out", values: FLAG },
  { key: "speed_die", label: "The Speed Die is used", values: FLAG },
  {
    key: "ends_at",
    label: "The first bankruptcy ends the game",
    values: ["last player", "first bankruptcy"],
  },
  {
    key: "unpaid_jail_fee",
    label: "Who cannot pay to leave jail goes free",
    values: ["bankrupt", "waive"],
    needs: "jail",
  },
  {
    key: "at_limit",
    label: "When the turns run out, the richest wins",
    values: ["unfinished", "richest"],
  },
  { key: "cash", label: "Starting cash" },
  { key: "salary", label: "For passing GO" },
  { key: "jail_fee", label: "To leave jail", needs: "jail" },
  { key: "set_multiplier", label: "Times the rent for a whole colour" },
  { key: "die_sides", label: "Sides of a die" },
  { key: "max_turns", label: "Most turns in a game" },
];

export const hasSpace = ({ settings }: Rules, kind: string): boolean =>
  settings.board.some((space) => space.kind === kind);

/** Whether a box has what a house rule changes. */
export function isInTheBox({ key, needs }: HouseRule, rules: Rules): boolean {
  // Junior has a setting of this name too, but its games always end at the first bankruptcy.
  if (key === "ends_at") return "auctions" in rules.settings;
  return key in rules.settings && (!needs || hasSpace(rules, needs));
}
