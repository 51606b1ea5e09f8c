import type { JSX } from "preact";
import { findingOf, rowsOf } from "../engine/answers";
import type { Answer, Ask, Mistake } from "../engine/types";
import { AnswerCard } from "../parts/Answer";
import { Bars, ofWins } from "../parts/Bars";
import { problemAt, Segments, Select, Switch, TextField } from "../parts/Fields";
import { Seconds, timeMistakes } from "../parts/Seconds";
import { askOf, childOf, gamesOf, namesOf, settingsOf, strategiesOf } from "../state/asks";
import { timeOf } from "../state/numbers";
import { OWN_FIELDS } from "../state/places";
import type { State } from "../state/schema";
import { change } from "../state/store";
import { useJob } from "../state/useJob";
import { fairness } from "../words/fairness";
import { caveats, howLong } from "../words/wins";
import { FairCard } from "./FairCard";
import type { ViewProps } from "./props";
import { METRICS } from "./WhoWins";

const SIDES: [string, string] = ["As it was", "With this cash"];

const set = (what: string, changes: Partial<State["fair"]>): void =>
  change(what, ({ fair }) => Object.assign(fair, changes), "minutes" in changes);

/** The player who always goes first, unless that is left to chance. */
const starterOf = (state: State): number | undefined =>
  state.fair.first === "child" ? childOf(state) : undefined;

/** A list by player, from the one who goes first. */
function inOrder<T>(state: State, all: T[]): T[] {
  const first = starterOf(state) ?? 0;
  return [...all.slice(first), ...all.slice(0, first)];
}

function askFor(state: State): Ask {
  const { by, hasBedtime, minutes } = state.fair;
  return askOf(state, {
    question: "balance",
    options: { by, ...(hasBedtime && { share: 0.9 }) },
    games: gamesOf(state) / 5,
    ...(hasBedtime && { within: `${timeOf(minutes)}min` }),
    settings: {
      ...settingsOf(state),
      players: inOrder(state, namesOf(state)),
      strategy: inOrder(state, strategiesOf(state)),
      ...(starterOf(state) !== undefined && { starter: "first" }),
      ...(hasBedtime && { seconds_per_turn: timeOf(state.seconds) }),
    },
  });
}

function ownMistakes(state: State): Mistake[] {
  const { by, child, hasBedtime, minutes } = state.fair;
  const hasLeft = by === "player" && child !== null && childOf(state) === undefined;
  return [
    ...(hasLeft
      ? [{ key: "child", problem: "the child is no longer among the players. Choose again" }]
      : []),
    ...(hasBedtime
      ? [...timeMistakes("minutes", minutes), ...timeMistakes("seconds", state.seconds)]
      : []),
  ];
}

export function Fair(props: ViewProps): JSX.Element {
  const { state, rules } = props;
  const [{ by, first, hasBedtime, minutes }, names] = [state.fair, namesOf(state)];
  const [own, child] = [ownMistakes(state), names[childOf(state) ?? -1]];
  const job = useJob(state, own.length > 0 ? undefined : askFor(state), METRICS);
  const [metric, wasStopped] = [`win_rate_by_${by}`, Boolean(job.wasStopped)];
  const cashIn = (answer: Answer) => {
    const amounts = findingOf(answer, "amounts");
    return amounts?.verdict === "met" ? amounts.figures : undefined;
  };
  const picture = (answer: Answer): JSX.Element | undefined => {
    const amounts = cashIn(answer);
    const order = {
      names: inOrder(state, names),
      isFixed: starterOf(state) !== undefined || rules.settings.starter === "first",
    };
    return (
      amounts && (
        <>
          <FairCard
            state={state}
            rules={rules}
            amounts={amounts}
            order={order}
            wasStopped={wasStopped}
          />
          <Bars
            isOfWins
            caption="Wins in 100 games"
            names={SIDES}
            sides={answer.scenarios.map((it) => ofWins(rowsOf(it, metric)))}
          />
        </>
      )
    );
  };
  const sentences = (answer: Answer): string[] => [
    ...fairness(answer, metric, wasStopped, child),
    ...(cashIn(answer) ? howLong(answer, timeOf(state.seconds)) : []),
    ...caveats(answer),
  ];
  return (
    <>
      <section class="card" aria-label="What to make fair">
        <Segments
          label="What to make fair"
          value={by}
          options={[
            ["seat", "Whoever goes first"],
            ["player", "A child and adults"],
          ]}
          onChange={(by) => set("what to make fair", { by })}
        />
        {by === "player" && (
          <>
            <div class="numbers roomy">
              <Select
                field="child"
                label={OWN_FIELDS.child.label}
                value={state.fair.child}
                options={[...names.map((name, index) => [index, name] as const), [null, "Nobody"]]}
                problem={problemAt("child", own)}
                onChange={(child) => set("who the child is", { child })}
              />
              {child && (
                <Select<typeof first>
                  label="Who goes first?"
                  value={first}
                  options={[
                    ["child", child],
                    [
                      "lots",
                      rules.settings.starter === "first" ? (names[0] ?? "") : "We roll for it",
                    ],
                  ]}
                  onChange={(first) => set("who goes first", { first })}
                />
              )}
            </div>
            <p class="aside">
              In this part only, the child plays at random and the adults think. To change how an
              adult plays, open “Names, and how they play”.
            </p>
          </>
        )}
        <Switch
          label="9 games in 10 must be over by bedtime"
          isOn={hasBedtime}
          onChange={(hasBedtime) => set("bedtime", { hasBedtime })}
        />
        {hasBedtime && (
          <div class="numbers">
            <TextField
              isNumber
              field="minutes"
              label={OWN_FIELDS.minutes.label}
              value={minutes}
              problem={problemAt("minutes", own)}
              onChange={(minutes) => set("the minutes until bedtime", { minutes })}
            />
            <Seconds state={state} />
          </div>
        )}
      </section>
      <AnswerCard
        {...props}
        findsRules
        mistakes={[...props.mistakes, ...own]}
        job={job}
        sentences={sentences}
        picture={picture}
        names={SIDES}
      />
    </>
  );
}
