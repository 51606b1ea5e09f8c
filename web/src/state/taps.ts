/** What a tap on the board does to the stopped game. A tap that the rules forbid is refused. */

import type { Rules } from "../engine/types";
import { type GameInPlay, HOTEL } from "./game";
import { newToken, type Stopped, type Token } from "./schema";
import { changeContents, type Edit } from "./store";

export function changeGame(what: string, edit: Edit<Stopped>, continues = false): void {
  changeContents(what, ({ stopped }) => edit(stopped), continues);
}

export function changeToken(what: string, who: number, changes: Partial<Token>): void {
  const edit = ({ tokens }: Stopped): void => {
    tokens[who] = { ...newToken(), ...tokens[who], ...changes };
  };
  changeGame(what, edit, "cash" in changes);
}

interface Tap {
  game: GameInPlay;
  rules: Rules;
  who: number;
  space: number;
}

/** The streets of a space's colour. */
function colourOf({ rules: { settings }, space }: Tap): number[] {
  const colour = settings.board[space]?.colour;
  return settings.board.flatMap((it, at) => (colour && it.colour === colour ? [at] : []));
}

const nameOf = ({ rules, space }: Tap): string => rules.settings.board[space]?.name ?? "";
const isBuiltOn = (tap: Tap): boolean => colourOf(tap).some((it) => tap.game.deeds[it]?.houses);

function own(tap: Tap): string | undefined {
  const { game, who, space } = tap;
  const deed = game.deeds[space];
  if (deed && isBuiltOn(tap))
    return `${nameOf(tap)} cannot change hands while its colour has houses.`;
  changeGame(`who owns ${nameOf(tap)}`, ({ deeds }) => {
    if (deed?.owner === who) delete deeds[space];
    else deeds[space] = { owner: who, houses: 0, isMortgaged: deed?.isMortgaged ?? false };
  });
}

function stand({ game, rules, who, space }: Tap): undefined {
  const isInJail = rules.settings.board[space]?.kind === "go to jail";
  changeToken(
    `where ${game.names[who]} stands`,
    who,
    isInJail ? { isInJail } : { isInJail, at: space },
  );
}

/** Adds a house, and raises the other streets of the colour to within one of it. */
function build(tap: Tap): string | undefined {
  const { game, rules, space } = tap;
  const [deed, streets, most] = [
    game.deeds[space],
    colourOf(tap),
    rules.settings.houses_per_hotel ?? 4,
  ];
  if (!deed) return;
  const obstacle = streets.some((it) => game.deeds[it]?.owner !== deed.owner)
    ? `until ${game.names[deed.owner]} owns its whole colour`
    : streets.some((it) => game.deeds[it]?.isMortgaged) && "while its colour has a mortgage";
  if (obstacle && !isBuiltOn(tap)) return `${nameOf(tap)} can have no house ${obstacle}.`;
  // Houses that should not be there, as after a change of box, are cleared by a tap.
  const clears = obstacle || deed.houses === HOTEL;
  const houses = clears ? 0 : deed.houses >= most ? HOTEL : deed.houses + 1;
  changeGame(`the houses on ${nameOf(tap)}`, ({ deeds }) => {
    for (const street of streets) {
      const it = deeds[street];
      const least = Math.min(houses - 1, most);
      if (it) it.houses = street === space || clears ? houses : Math.max(it.houses, least);
    }
  });
}

function mortgage(tap: Tap): string | undefined {
  const deed = tap.game.deeds[tap.space];
  if (!deed) return;
  if (!deed.isMortgaged && isBuiltOn(tap))
    return `${nameOf(tap)} cannot be mortgaged while its colour has houses.`;
  changeGame(`the mortgage on ${nameOf(tap)}`, ({ deeds }) => {
    deeds[tap.space] = { ...deed, isMortgaged: !deed.isMortgaged };
  });
}

/** Each gives the reason if it refuses. */
export const TAPS = { own, stand, build, mortgage };
export type Tool = keyof typeof TAPS;
