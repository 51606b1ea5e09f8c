/** What some starting cash does for fairness, in words. */

import { findingOf, rowsOf } from "../engine/answers";
import type { Answer, Row } from "../engine/types";
import { gamesInHundred, inHundred, told } from "./figures";

function spread(rows: Row[]): string {
  const [least, most] = [Math.min, Math.max].map((end) => end(...rows.map(inHundred)));
  return least === most ? `${most}` : `${least} to ${most}`;
}

/** `child` is the child's name, if there is one. */
export function fairness(
  answer: Answer,
  metric: string,
  wasStopped: boolean,
  child?: string,
): string[] {
  const amounts = findingOf(answer, "amounts");
  const [before = [], after = []] = answer.scenarios.map((it) => rowsOf(it, metric));
  if (amounts?.figures.over_at_once)
    return [
      "That leaves no real game: with so little cash, many are over in two rounds. Allow more minutes.",
    ];
  if (amounts?.verdict !== "met")
    return [
      wasStopped
        ? "So far, no starting cash was found that ends the games in time."
        : "No starting cash was found that ends the games in time. Allow more minutes.",
    ];
  const [was, is] = [before, after].map((rows) => rows.find((row) => row.label === child));
  const gain = is
    ? `${child} wins about ${gamesInHundred(is)}, in place of ${inHundred(was)}.`
    : `everyone wins ${spread(after)} games in 100, in place of ${spread(before)}.`;
  const [inTime, unequal] = [findingOf(answer, "within"), findingOf(answer, "unequal_players")];
  return told(
    amounts.figures.is_unchanged
      ? `No fairer cash ${wasStopped ? "has been found so far" : "was found"} than you have already.`
      : `With ${wasStopped ? "the best cash so far" : "this cash"}, ${gain}`,
    unequal &&
      `It is fair whoever goes first, but ${unequal.figures.best} plays better than ${unequal.figures.worst}, and still wins more. To even that out, choose “A child and adults”.`,
    inTime &&
      `About ${gamesInHundred(inTime.figures.rate)} are over by bedtime, in place of ${inHundred(inTime.figures.before)}.`,
  );
}
