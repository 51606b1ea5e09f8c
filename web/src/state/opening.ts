/** Making a box of some files, and putting it on the table. */

import { strFromU8, strToU8 } from "fflate";
import { conductor } from "../engine/core";
import type { Mistake, Opened, Position, Settings } from "../engine/types";
import { askOf, editsOf } from "./asks";
import { HOTEL } from "./game";
import { newContents, newToken, type State, type Stopped } from "./schema";
import { changeTable, contentsOf } from "./store";

/** The library refuses a larger one too, but it would first have to be read. */
const MAX_BYTES = 1 << 20;

/** What the user has said of the files, in the menus that came with their mistakes. */
export interface Explanations {
  encoding?: string;
  /** As a rules file would say it. */
  settings: Settings;
}

/** A file's bytes, as the characters with those codes. */
async function contents(file: File, encoding: string | undefined): Promise<string> {
  if (file.size > MAX_BYTES)
    throw [{ file: file.name, problem: "this is over 1 MB, too much for a board" }];
  const bytes = new Uint8Array(await file.arrayBuffer());
  const needsDecoding = encoding && new TextDecoder().decode(bytes).includes("\ufffd");
  return strFromU8(needsDecoding ? strToU8(new TextDecoder(encoding).decode(bytes)) : bytes, true);
}

export const rulesFileIn = (files: File[]): File | undefined =>
  files.find((it) => /\.toml$/i.test(it.name));

/** Throws what is wrong with the files. It changes nothing. */
export async function read(chosen: File[], said: Explanations, state: State): Promise<Opened> {
  if (chosen.length > 1 && !rulesFileIn(chosen))
    throw [{ problem: "open one sheet at a time" }] satisfies Mistake[];
  const named = chosen.map(async (file) => [file.name, await contents(file, said.encoding)]);
  const { value } = await conductor.call<Opened>({
    call: "open",
    name: (rulesFileIn(chosen) ?? chosen[0])?.name,
    files: Object.fromEntries(await Promise.all(named)),
    explanations: said.settings,
    shown: askOf(state, { settings: editsOf(state) }),
  });
  return value;
}

function stoppedOf({ players = [], position = [], turn = "", pot }: Opened["table"]): Stopped {
  const stopped = newContents().stopped;
  const enter = ({ player, owns, mortgaged, buildings, cards, ...it }: Position): void => {
    const owner = players.indexOf(player);
    for (const space of owns) {
      const houses = buildings?.find(({ on }) => on === space)?.houses ?? 0;
      const isMortgaged = mortgaged?.includes(space) ?? false;
      stopped.deeds[space] = { owner, isMortgaged, houses: houses === "hotel" ? HOTEL : houses };
    }
    stopped.tokens[owner] = {
      ...newToken(),
      cash: String(it.cash),
      at: it.at,
      isInJail: it.in_jail,
      triesInJail: it.jail_tries ?? 0,
      jailCards: cards.filter((card) => card !== "token").length,
      hasTokenCard: cards.includes("token"),
    };
  };
  position.forEach(enter);
  return { ...stopped, turn: Math.max(players.indexOf(turn), 0), pot: String(pot ?? "") };
}

/** The players stay, unless the files name theirs. So do house rules and a game, under a sheet. */
export function putOnTheTable(name: string, opened: Opened): void {
  const { game, settings, table, changesTheBox } = opened;
  changeTable(`opening ${name}`, (state) => {
    const kept = changesTheBox
      ? contentsOf(state)
      : { ...newContents(), stopped: stoppedOf(table) };
    Object.assign(state, { box: "file", opened: { game, name, settings } });
    state.contents.file = { ...kept, edits: {} };
    if (!table.players || changesTheBox) return;
    state.playerCount = table.players.length;
    table.players.forEach((name, index) => {
      state.players[index] = { name, strategy: table.strategy?.[index] ?? "" };
    });
  });
}
