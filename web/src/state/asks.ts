/** From what was entered to the library's questions. The library checks it all. */

import type { Ask, Settings } from "../engine/types";
import { ADULTS, BOXES, CHILD, type Game, STRATEGIES } from "./boxes";
import { oneAmount } from "./numbers";
import type { State } from "./schema";
import { contentsOf } from "./store";

type Source = Omit<Ask, "request"> & { game: Game };

export function sourceOf({ box, opened }: State): Source {
  if (box === "file" && opened) {
    const { game, name, files, settings } = opened;
    return { game, rules: files ? { name, files } : { settings } };
  }
  const preset = box === "file" ? "junior" : box;
  return { game: BOXES[preset].game, rules: preset };
}

export const isClassic = (state: State): boolean => sourceOf(state).game === "classic";

export const boxLabel = ({ box, opened }: State): string =>
  box === "file" ? (opened?.name ?? BOXES.junior.label) : BOXES[box].label;

export function namesOf(state: State): string[] {
  const name = (_: unknown, index: number): string =>
    state.players[index]?.name.trim() || `Player ${index + 1}`;
  return Array.from({ length: state.playerCount }, name);
}

const isAboutAChild = ({ view, fair }: State): boolean => view === "fair" && fair.by === "player";

/** Who plays as a child. That holds only in the question about one. */
export function childOf(state: State): number | undefined {
  const { child } = state.fair;
  return isAboutAChild(state) && child !== null && child < state.playerCount ? child : undefined;
}

/** A strategy that this game lacks was chosen for another box, and gives way to the usual one. */
export function strategiesOf(state: State): string[] {
  const { game } = sourceOf(state);
  const known = STRATEGIES[game].map(([name]) => name);
  const usual = isAboutAChild(state) ? ADULTS[game] : (known[0] ?? "");
  const chosen = (index: number) => known.find((it) => it === state.players[index]?.strategy);
  return namesOf(state).map((_, at) => (at === childOf(state) ? CHILD : (chosen(at) ?? usual)));
}

function given(key: string, typed: unknown): unknown {
  if (Array.isArray(typed)) return typed.map(oneAmount);
  return typeof typed === "string" && !key.endsWith(".name") ? oneAmount(typed) : typed;
}

function filledIn(all: Settings): Settings {
  const filled = Object.entries(all).filter(([, typed]) => String(typed).trim());
  return Object.fromEntries(filled.map(([key, typed]) => [key, given(key, typed)]));
}

export const editsOf = (state: State): Settings => filledIn(contentsOf(state).edits);

export function houseRulesOf(state: State): Settings {
  const rules = filledIn(contentsOf(state).houseRules);
  // A box may fill its pot at the start, which it cannot do if there is none.
  const hasABase = state.box === "file" && state.opened?.settings.pot_base;
  return rules.parking_pot === false && hasABase ? { ...rules, pot_base: 0 } : rules;
}

/** The players and the board, without the house rules. */
export const printedSettings = (state: State): Settings => ({
  players: namesOf(state),
  strategy: strategiesOf(state),
  ...editsOf(state),
});

export const settingsOf = (state: State): Settings => ({
  ...printedSettings(state),
  ...houseRulesOf(state),
});

export function askOf(state: State, request: Partial<Ask["request"]> = {}): Ask {
  return {
    ...sourceOf(state),
    request: { settings: settingsOf(state), seed: state.seed, ...request },
  };
}

/** As many games as take a second or two. */
export function gamesOf(state: State): number {
  const strategies = strategiesOf(state);
  if (strategies.includes("expert")) return 10_000;
  return isClassic(state) || strategies.includes("smart") ? 100_000 : 1_000_000;
}
