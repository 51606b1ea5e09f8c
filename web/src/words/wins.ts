/** Who wins and how long it takes, in words. */

import { findingOf, overBy, rowsOf } from "../engine/answers";
import type { Answer, Finding } from "../engine/types";
import { gamesInHundred, goes, inHundred, time, told } from "./figures";

function edge({ subject, verdict, figures }: Finding<"edge">, answer: Answer): string {
  const isOfSeats = subject === "seat";
  const rows = rowsOf(answer.scenarios[0], isOfSeats ? "win_rate_by_seat" : "win_rate_by_player");
  // The finding's own shares leave out the games that nobody won, and the picture's do not.
  const [best, worst] = [figures.best, figures.worst].map((it) =>
    rows.find((row) => row.label_no === it?.label_no),
  );
  if (!best || !worst) return "Too few games had a winner to tell who has the edge.";
  if (verdict !== "real" && verdict !== "tiny")
    return isOfSeats
      ? "It makes no clear difference who goes first."
      : "No player has a clear edge.";
  const [most, least] = [best, worst].map((it) =>
    isOfSeats ? `whoever ${goes(it.label_no, rows.length)}` : it.label,
  );
  const leader = isOfSeats ? most?.replace("w", "W") : most;
  if (verdict === "tiny" || inHundred(best) === inHundred(worst))
    return `${leader} has an edge over ${least}, but too tiny a one to notice.`;
  return `${leader} wins about ${gamesInHundred(best)}, and ${least} ${inHundred(worst)}.`;
}

export function whoWins(answer: Answer): string[] {
  const edges = answer.findings.flatMap((it) => (it.kind === "edge" ? [edge(it, answer)] : []));
  return edges.length > 0 ? edges : ["With these rules, no game ever ends."];
}

export function howLong({ scenarios }: Answer, seconds: number | undefined): string[] {
  const [half, most] = [50, 90].map((percent) => overBy(scenarios.at(-1), percent));
  const nearlyAll = most ? `, and 9 in 10 are over within ${time(most, seconds)}` : "";
  return told(half && `A usual game takes about ${time(half, seconds)}${nearlyAll}.`);
}

/** Whether so many games never end that a family would meet one. */
export const oftenNeverEnds = (answer: Answer): boolean =>
  inHundred(findingOf(answer, "unfinished")?.figures.rate) > 0;

/** What a reader must know before trusting an answer. */
export function caveats(answer: Answer): string[] {
  const [unfinished, stopped] = [findingOf(answer, "unfinished"), findingOf(answer, "stopped")];
  return told(
    oftenNeverEnds(answer) &&
      unfinished?.figures.rate.estimate !== 1 &&
      `About ${gamesInHundred(unfinished?.figures.rate)} would never end.`,
    stopped &&
      `The turns run out in ${gamesInHundred(stopped.figures.rate)}, and the richest wins.`,
    findingOf(answer, "uneven_limit") &&
      "The turns run out in the middle of a round, so the first players get one more.",
  );
}

export function curiosities(answer: Answer): string[] {
  const [ties, best] = [findingOf(answer, "ties")?.figures.rate, findingOf(answer, "best")];
  return told(
    inHundred(ties) > 0 && `The win is shared in about ${gamesInHundred(ties)}.`,
    best?.subject === "rent_per_game" && `${best.figures.best.label} earns the most rent.`,
    findingOf(answer, "fixed_seats") &&
      "The players always keep their places, so an edge may come from the place or from the play.",
  );
}
