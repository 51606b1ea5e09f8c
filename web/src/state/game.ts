/** The stopped game as it is both shown and played. What was entered for others is only hidden. */

import type { Ask, Position, Rules, Settings } from "../engine/types";
import { askOf, isClassic, namesOf, settingsOf } from "./asks";
import { oneAmount } from "./numbers";
import { type Deed, newToken, type State, type Token } from "./schema";
import { contentsOf } from "./store";

/** The houses that stand for a hotel, however many make one. */
export const HOTEL = 5;

export interface GameInPlay {
  names: string[];
  /** The players who are not out. */
  playing: number[];
  turn: number;
  tokens: Token[];
  /** By space. */
  deeds: (Deed | undefined)[];
  /** The spaces whose owners have left, and that the bank has meanwhile. */
  freed: number[];
}

export function gameOf(state: State, { settings }: Rules): GameInPlay {
  const { board, jail_turns = 1 } = settings;
  const [names, stopped] = [namesOf(state), contentsOf(state).stopped];
  const jail = board.findIndex((space) => space.kind === "jail");
  const tokens = names.map((_, who) => {
    const token = stopped.tokens[who] ?? newToken();
    const isInJail = token.isInJail && jail >= 0;
    const at = isInJail ? jail : token.at < board.length ? token.at : 0;
    const triesInJail = isInJail ? Math.min(token.triesInJail, jail_turns - 1) : 0;
    return { ...token, isInJail, at, triesInJail };
  });
  const playing = tokens.flatMap(({ isOut }, who) => (isOut ? [] : [who]));
  const entered = board.map(({ price }, at) =>
    price === undefined ? undefined : stopped.deeds[at],
  );
  const deeds = entered.map((deed) => (deed && playing.includes(deed.owner) ? deed : undefined));
  return {
    names,
    playing,
    turn: playing.find((who) => who >= stopped.turn) ?? playing[0] ?? 0,
    tokens,
    deeds,
    freed: entered.flatMap((deed, space) => (deed && !deeds[space] ? [space] : [])),
  };
}

export function hasBegun(state: State): boolean {
  const { deeds, tokens } = contentsOf(state).stopped;
  return Object.keys(deeds).length + Object.keys(tokens).length > 0;
}

export function spacesOf({ deeds }: GameInPlay, who: number, has = (_: Deed) => true): number[] {
  return deeds.flatMap((deed, space) => (deed?.owner === who && has(deed) ? [space] : []));
}

/** Cash that is left empty is the starting cash. */
function positionOf(state: State, rules: Rules, game: GameInPlay, who: number): Position {
  const token = game.tokens[who] ?? newToken();
  const buildings = spacesOf(game, who, (deed) => deed.houses > 0).map((on) => {
    const houses = game.deeds[on]?.houses ?? 0;
    return { on, houses: houses === HOTEL ? ("hotel" as const) : houses };
  });
  return {
    player: game.names[who] ?? "",
    cash: oneAmount(token.cash).trim() || startingCash(rules, who),
    at: token.at,
    in_jail: token.isInJail,
    owns: spacesOf(game, who),
    cards: [
      ...Array(token.jailCards).fill("get out of jail"),
      ...(token.hasTokenCard ? ["token"] : []),
    ],
    ...(isClassic(state) && {
      jail_tries: token.triesInJail,
      mortgaged: spacesOf(game, who, (deed) => deed.isMortgaged),
      buildings,
    }),
  };
}

export const startingCash = ({ settings: { cash } }: Rules, who: number): number =>
  cash[who] ?? cash[0] ?? 0;

/** A game in progress has no use for the rules of how a game starts. */
function pastTheStart({ cash, handicap, starter, by_players, ...rest }: Settings): Settings {
  return rest;
}

export function askOfGame(state: State, rules: Rules, request: object = {}): Ask {
  const [game, { pot }] = [gameOf(state, rules), contentsOf(state).stopped];
  const { strategy, ...all } = pastTheStart(settingsOf(state));
  const settings = {
    ...all,
    players: game.playing.map((who) => game.names[who]),
    strategy: isClassic(state) ? "expert" : game.playing.map((who) => (strategy as string[])[who]),
    ...(rules.settings.parking_pot === true && pot.trim() && { pot: oneAmount(pot) }),
    turn: game.names[game.turn],
    position: game.playing.map((who) => positionOf(state, rules, game, who)),
  };
  const opened = state.opened && { ...state.opened, settings: pastTheStart(state.opened.settings) };
  return askOf({ ...state, opened }, { ...request, settings });
}
