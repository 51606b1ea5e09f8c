/** A link of the first format, in today's terms. It must play what it played then. */

import { BOXES, type Game, STRATEGIES } from "./boxes";

/** The parts that have changed. The result is checked like any other link. */
interface First {
  box: keyof typeof BOXES | "file";
  opened: { game: Game } | null;
  playerCount: number;
  players: Record<string, { name?: string; strategy?: string }>;
  contents: Record<
    string,
    { edits: Record<string, string>; stopped: { tokens: Record<string, { hasCard: boolean }> } }
  >;
  fair: { by: string; hasBedtime: boolean; seconds: string };
  lesson: object;
}

const mapped = <A>(all: Record<string, A>, to: (value: A, key: string) => unknown): object =>
  Object.fromEntries(Object.entries(all).map(([key, value]) => [key, to(value, key)]));

/** A street's rents were typed in one field. */
const edit = (typed: string, key: string): string | string[] =>
  key.endsWith(".rents") && typed.trim() ? typed.trim().split(/,?\s+|,(?!\d{3}\b)/) : typed;

/** A search by player took the players as they were set, where today an adult has a default. */
function spelledOut({ box, opened, players, playerCount }: First): First["players"] {
  const game = box === "file" ? (opened?.game ?? "monopoly") : BOXES[box].game;
  const known = STRATEGIES[game].map(([name]) => name);
  const seated = Array.from({ length: Math.min(playerCount, 8) }, (_, index) => {
    const strategy = known.find((it) => it === players[index]?.strategy) ?? known[0];
    return [index, { ...players[index], strategy }];
  });
  return { ...players, ...Object.fromEntries(seated) };
}

export function fromFirstFormat(first: First): object {
  const { fair, contents, lesson } = first;
  const isByPlayer = fair.by === "player";
  return {
    ...first,
    players: isByPlayer ? spelledOut(first) : first.players,
    seconds: fair.seconds,
    fair: { ...fair, hasBedtime: fair.hasBedtime && !isByPlayer, child: null, first: "lots" },
    lesson: { ...lesson, isRevealed: true },
    contents: mapped(contents, (it) => ({
      ...it,
      edits: mapped(it.edits, edit),
      stopped: {
        ...it.stopped,
        tokens: mapped(it.stopped.tokens, (token) => ({ ...token, jailCards: +token.hasCard })),
      },
    })),
  };
}
