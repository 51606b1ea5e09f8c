/** The answers about a stopped game. */

import type { JSX } from "preact";
import { findingOf, rowsOf } from "../engine/answers";
import type { Answer, Ask, Row } from "../engine/types";
import { AnswerCard } from "../parts/Answer";
import { Bars, ofWins } from "../parts/Bars";
import { isClassic } from "../state/asks";
import { changeAdvice } from "../state/store";
import { useJob } from "../state/useJob";
import { advice, draws, whoIsWinning } from "../words/advice";
import { money, told } from "../words/figures";
import { oftenNeverEnds } from "../words/wins";
import type { GameProps } from "./Purses";

type Props = GameProps & { ask: Ask };

const CAPTION = "Chances of winning, in 100";

/** Each player's wins, and a share of the draws that goes by how often they are still in one. */
function withDraws({ scenarios: [base] }: Answer, { rules, game }: Props): Row[] {
  const wins = rowsOf(base, "win_rate_by_player");
  const drawn = rowsOf(base, "unfinished_rate")[0]?.estimate ?? 0;
  const [bankrupt, first] = [
    rowsOf(base, "bankruptcy_rate_by_seat"),
    game.playing.indexOf(game.turn),
  ];
  const stillIn = wins.map((row, who) => {
    if (rules.settings.ends_at !== "last player") return 1;
    const seat = (who - first + wins.length) % wins.length;
    return Math.max(1 - (row.estimate ?? 0) - (bankrupt[seat]?.estimate ?? 0), 0);
  });
  const all = stillIn.reduce((sum, it) => sum + it, 1e-12);
  return wins.map((row, who) => ({
    ...row,
    estimate: (row.estimate ?? 0) + (drawn * (stillIn[who] ?? 0)) / all,
  }));
}

export function Winning(props: Props): JSX.Element {
  const job = useJob(props.state, props.ask, [
    "win_rate_by_player",
    "unfinished_rate",
    "bankruptcy_rate_by_seat",
  ]);
  const sentences = (answer: Answer): string[] => {
    const endless = findingOf(answer, "unfinished")?.figures.rate;
    return told(
      whoIsWinning(withDraws(answer, props)),
      endless && oftenNeverEnds(answer) && draws(endless),
      isClassic(props.state) && "That is if everyone plays on as an expert would.",
    );
  };
  const picture = (answer: Answer) => (
    <Bars isOfWins caption={CAPTION} sides={[ofWins(withDraws(answer, props))]} />
  );
  return (
    <AnswerCard
      {...props}
      job={job}
      sentences={sentences}
      picture={picture}
      names={["Playing on"]}
    />
  );
}

export function Advised(props: Props): JSX.Element {
  const job = useJob(props.state, props.ask, ["chance"]);
  const picture = (answer: Answer): JSX.Element => {
    const move =
      findingOf(answer, "trade") ??
      findingOf(answer, "best_move") ??
      findingOf(answer, "best_trade");
    const [base, after] = [
      answer.scenarios[0],
      answer.scenarios.find((it) => it.name === move?.subject),
    ];
    const sides = (after ? [base, after] : [base]).map((it) => ofWins(rowsOf(it, "chance")));
    const afterIt = move?.kind === "best_move" ? "After the move" : "After the trade";
    return (
      <Bars
        isOfWins
        caption={CAPTION}
        sides={sides}
        names={after && ["As things stand", afterIt]}
      />
    );
  };
  const sentences = (answer: Answer) => [
    ...advice(answer, props.rules),
    "That is if everyone plays on as an expert would.",
  ];
  const price = job.answer && evenPrice(job.answer);
  const tryIt = (): void =>
    changeAdvice("the price of the trade", { pay: String(price), isAsked: true });
  return (
    <AnswerCard {...props} job={job} sentences={sentences} picture={picture} names={["Playing on"]}>
      {price !== undefined && (
        <button type="button" onClick={tryIt}>
          See what it does at {money(props.rules, Math.abs(price))}
        </button>
      )}
    </AnswerCard>
  );
}

/** The price at which a trade is about fair, if one was looked for and found. */
function evenPrice(answer: Answer): number | undefined {
  const most = findingOf(answer, "break_even")?.figures.most;
  const even = most?.pays_at_all && !most.pays_at_last ? most.price : undefined;
  return findingOf(answer, "fair_price")?.figures.price ?? even;
}
