/** What some house rules change, and what they leave as it was, in words. */

import { findingOf } from "../engine/answers";
import type { Answer, Difference } from "../engine/types";
import { gamesInHundred, goes, inHundred, time, told } from "./figures";

const size = ({ change }: Difference): number =>
  (change.variant.estimate ?? 0) - (change.base.estimate ?? 0);

/** The largest sure difference of those that are of this size. */
const largest = (all: Difference[], verdict: "real" | "tiny"): Difference | undefined =>
  all
    .filter((it) => it.verdict === verdict)
    .sort((a, b) => Math.abs(size(b)) - Math.abs(size(a)))[0];

function lengths(all: Difference[], seconds: number | undefined): string[] {
  const [usual, long] = [50, 90].map((percent) =>
    all.find(
      ({ change: { base } }) => base.metric === "length_quantile" && base.label_no === percent,
    ),
  );
  const mean = all.find((it) => it.change.base.metric === "length_mean");
  const way = (it: Difference): string => (size(it) > 0 ? "longer" : "shorter");
  const times = ({ change }: Difference): string => {
    const both = (seconds?: number) =>
      [change.variant, change.base].map((row) => time(row.estimate ?? 0, seconds));
    const [is, was] = new Set(both(seconds)).size > 1 ? both(seconds) : both();
    return `${is}, in place of ${was}`;
  };
  const ofLongGames =
    long?.verdict === "real" && `Long games get ${way(long)}: 1 in 10 lasts over ${times(long)}.`;
  if (usual?.verdict === "real")
    return told(`A usual game gets ${way(usual)}: about ${times(usual)}.`, ofLongGames);
  if (!usual?.change.variant.estimate || !usual.change.base.estimate)
    return ["Too many games never end to compare their lengths."];
  if (ofLongGames) return [ofLongGames, "A usual game takes about as long as before."];
  const slight = [mean, usual].find((it) => it?.verdict === "real" || it?.verdict === "tiny");
  return [
    slight ? `Games get ${way(slight)}, but only by a tiny bit.` : "Games take as long as before.",
  ];
}

function wins(all: Difference[], playAlike: boolean): string[] {
  const of = (metric: string) => all.filter((it) => it.change.base.metric === metric);
  const [seats, players] = [of("win_rate_by_seat"), playAlike ? [] : of("win_rate_by_player")];
  const [seat, player] = [largest(seats, "real"), largest(players, "real")];
  const rates = ({ change }: Difference): string =>
    `wins about ${gamesInHundred(change.variant)}, in place of ${inHundred(change.base)}.`;
  const isTiny = largest([...seats, ...players], "tiny");
  const real = told(
    seat && `Whoever ${goes(seat.change.base.label_no, seats.length)} ${rates(seat)}`,
    player && `${player.change.base.label} ${rates(player)}`,
  );
  if (real.length > 0) return real;
  return [
    isTiny
      ? "The chances of winning change only by a tiny bit."
      : "The chances of winning stay as they were.",
  ];
}

export function whatChanges(
  answer: Answer,
  playAlike: boolean,
  seconds: number | undefined,
): string[] {
  const difference = findingOf(answer, "difference");
  if (difference?.verdict === "same") return ["These are the printed rules, so nothing changes."];
  const all = difference?.figures.all ?? [];
  const endless = largest(
    all.filter((it) => it.change.base.metric === "unfinished_rate"),
    "real",
  );
  const [ofLength, ofWins] = [lengths(all, seconds), wins(all, playAlike)];
  const isOfLength = ({ change }: Difference): boolean => change.base.metric.startsWith("length");
  const winsLead = largest(all, "real") && !largest(all.filter(isOfLength), "real");
  return told(
    endless &&
      `About ${gamesInHundred(endless.change.variant)} would never end, in place of ${inHundred(endless.change.base)}.`,
    ...(winsLead ? [...ofWins, ...ofLength] : [...ofLength, ...ofWins]),
  );
}
