import type { JSX } from "preact";
import { rowsOf } from "../engine/answers";
import type { Answer } from "../engine/types";
import { AnswerCard } from "../parts/Answer";
import { Bars, ofLengths, ofWins } from "../parts/Bars";
import { Seconds } from "../parts/Seconds";
import { askOf, gamesOf, strategiesOf } from "../state/asks";
import { timeOf } from "../state/numbers";
import { useJob } from "../state/useJob";
import { caveats, curiosities, howLong, whoWins } from "../words/wins";
import type { ViewProps } from "./props";

export const METRICS = [
  "win_rate_by_seat",
  "win_rate_by_player",
  "unfinished_rate",
  "length_mean",
  "length_quantile",
];

export function WhoWins(props: ViewProps): JSX.Element {
  const { state } = props;
  const job = useJob(state, askOf(state, { games: gamesOf(state) }), METRICS);
  const [playAlike, seconds] = [new Set(strategiesOf(state)).size === 1, timeOf(state.seconds)];
  const picture = ({ scenarios: [base] }: Answer): JSX.Element => (
    <>
      <Bars
        isOfWins
        caption="Wins in 100 games"
        sides={[ofWins(rowsOf(base, "win_rate_by_seat"))]}
      />
      {!playAlike && (
        <Bars
          isOfWins
          caption="Wins in 100 games, by player"
          sides={[ofWins(rowsOf(base, "win_rate_by_player"))]}
        />
      )}
      <Bars caption="How long it takes" sides={[ofLengths(base, seconds)]} />
    </>
  );
  const sentences = (it: Answer) => [
    ...whoWins(it),
    ...howLong(it, seconds),
    ...caveats(it),
    ...curiosities(it),
  ];
  return (
    <AnswerCard
      {...props}
      job={job}
      sentences={sentences}
      picture={picture}
      names={["All the games"]}
    >
      <div class="numbers">
        <Seconds state={state} />
      </div>
    </AnswerCard>
  );
}
