/** Where on the page each mistake is mended. */

import type { Mistake, Rules } from "../engine/types";
import { HOUSE_RULES } from "./boxes";
import type { View } from "./schema";

export const TABS: Record<View, string> = {
  wins: "Who wins?",
  rules: "House rules",
  fair: "Make it fair",
  game: "Our game",
  watch: "Watch a game",
  class: "For a class",
  board: "Our own board",
};

export interface Place {
  /** The field's own key. */
  field: string;
  label: string;
  /** A field that every part has, such as a name, has none. */
  view?: View;
}

/** Fields whose keys are the page's own. */
export const OWN_FIELDS = {
  seconds: { label: "Seconds that a turn takes", view: "wins" },
  minutes: { label: "Minutes until bedtime", view: "fair" },
  child: { label: "Who is the child?", view: "fair" },
  pot: { label: "In the Free Parking pot", view: "game" },
} as const;

export function placeOf({ key }: Mistake, rules: Rules): Place | undefined {
  const [setting = "", number, part] = key?.split(".") ?? [];
  const [field, rule] = [key ?? "", HOUSE_RULES.find((it) => it.key === setting)];
  if (rule) return { field: setting, label: rule.label, view: "rules" };
  if (setting in OWN_FIELDS) return { field, ...OWN_FIELDS[setting as keyof typeof OWN_FIELDS] };
  if (setting === "players")
    return { field, label: number ? `Name of player ${Number(number) + 1}` : "Players" };
  const whose = setting === "position" && rules.settings.players[Number(number)];
  if (whose && part) return { field, label: `The ${part} of ${whose}`, view: "game" };
  if (setting === "position") return { field, label: "Your game", view: "game" };
  const space = setting === "board" && rules.settings.board[Number(number)];
  if (space && part) return { field, label: `The ${part} of ${space.name}`, view: "board" };
}

/**
 * The library finds each further mistake by leaving out the setting of the one before. Without the
 * players or their position, the settings that name them then seem to be wrong too.
 */
export function firstCauses(mistakes: Mistake[]): Mistake[] {
  const settingOf = ({ key }: Mistake): string => key?.split(".")[0] ?? "";
  const cause = mistakes.find((it) => ["players", "position"].includes(settingOf(it)));
  if (!cause) return mistakes;
  const followers = ["strategy", "turn", "pot", "position", "handicap", ""];
  return mistakes.filter(
    (it, at) =>
      at <= mistakes.indexOf(cause) ||
      settingOf(it) === settingOf(cause) ||
      !followers.includes(settingOf(it)),
  );
}
