/** The two lessons on how sure an estimate is. */

import type { ComponentChildren, JSX } from "preact";
import { rowsOf } from "../engine/answers";
import type { Answer, Ask } from "../engine/types";
import { stateOf } from "../parts/Answer";
import { Problem, Select } from "../parts/Fields";
import { Intervals, type Sample } from "../parts/Intervals";
import { Reveal } from "../parts/Reveal";
import { Report, TakeAway } from "../parts/TakeAway";
import { newSeed, type State } from "../state/schema";
import { change, changeLesson } from "../state/store";
import { type Playing, useJob } from "../state/useJob";
import { grouped, sentenceOf } from "../words/figures";

const SIZES = [30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000];
const SEATS = "win_rate_by_seat";
const TRUTH = 0.25;

const higherCard = (request: object): Ask => ({
  game: "higher-card",
  rules: "higher-card",
  request: { settings: {}, question: "sweep", ...request },
});

function sampleOf(
  answer: Answer | undefined,
  index: number,
  label: string,
  { lesson }: State,
): Sample {
  const scenario = answer?.scenarios[index];
  const misses =
    lesson.isRevealed && Boolean(scenario && answer?.details?.missing?.includes(scenario.name));
  return { row: rowsOf(scenario, SEATS)[0], label, misses };
}

interface LessonProps {
  state: State;
  job: Playing;
  caption: string;
  samples: Sample[];
  /** The figure to read out. */
  lead: ComponentChildren;
  children: ComponentChildren;
}

function Lesson({ state, job, caption, samples, lead, children }: LessonProps): JSX.Element {
  const { isRevealed } = state.lesson;
  return (
    <section class="card answer" aria-label="The lesson" data-state={stateOf(job)}>
      <div class="beside">
        <div>
          <p>
            In Higher Card, four players each get three cards, and the highest card takes each
            round. Seat 1 goes first. Does that help?
          </p>
          {children}
          <p class="lead" role="status">
            {job.isOver ? lead : "Playing…"}
          </p>
          {isRevealed && (
            <p>
              No seat has an edge, so seat 1 truly wins 25% of games: the dashed line. A thick
              orange interval misses it.
            </p>
          )}
          <Problem text={job.mistakes?.map(sentenceOf).join("\n")} />
        </div>
        <Intervals caption={caption} samples={samples} truth={isRevealed ? TRUTH : undefined} />
      </div>
      {job.isOver && isRevealed && (
        <>
          <Report />
          <TakeAway hasRules={false} />
        </>
      )}
    </section>
  );
}

export function Settling({ state }: { state: State }): JSX.Element {
  const { steps } = state.lesson;
  const axes = [SIZES.slice(0, steps).map((games) => ({ games }))];
  const job = useJob(state, higherCard({ seed: state.seed, options: { axes } }), [SEATS]);
  const short = Intl.NumberFormat("en", { notation: "compact" });
  const samples = SIZES.map((size, index) =>
    sampleOf(job.answer, index, short.format(size), state),
  );
  const startAgain = (): void =>
    change("starting again", (it) => {
      it.seed = newSeed(it.seed);
      it.lesson.steps = 1;
    });
  const latest = samples[steps - 1]?.row;
  const percent = (share?: number | null): string =>
    `${(100 * (share ?? 0)).toFixed(steps > 6 ? 2 : 1)}%`;
  const lead = (
    <>
      In {grouped(SIZES[steps - 1] ?? 0)} games, seat 1 won <big>{percent(latest?.estimate)}</big>
      The 95% interval is {percent(latest?.ci_low)} to {percent(latest?.ci_high)}.
    </>
  );
  return (
    <Lesson
      state={state}
      job={job}
      caption="How often seat 1 has won, after so many games"
      samples={samples}
      lead={lead}
    >
      <div class="buttons">
        <button
          type="button"
          class="main"
          disabled={steps === SIZES.length}
          onClick={() => changeLesson("adding games", { steps: steps + 1 })}
        >
          Add games
        </button>
        <button type="button" onClick={startAgain}>
          Start again
        </button>
        <Reveal state={state} what="the true value" />
      </div>
    </Lesson>
  );
}

export function Samples({ state }: { state: State }): JSX.Element {
  const { sample: games, isRevealed } = state.lesson;
  const seeds = Array.from({ length: 100 }, (_, index) => ({ seed: state.seed + index }));
  const job = useJob(state, higherCard({ games, options: { axes: [seeds] } }), [SEATS]);
  const samples = seeds.map((_, index) => sampleOf(job.answer, index, "", state));
  const sizes = ([50, 100, 1000, 10000] as const).map((size) => [size, grouped(size)] as const);
  const lead = isRevealed ? (
    <>
      <big>{samples.filter((it) => it.misses).length} of 100</big> intervals miss the true value.
      About 5 should.
    </>
  ) : (
    "A hundred people each play some games, and work out a 95% interval. How many will miss the true value?"
  );
  return (
    <Lesson
      state={state}
      job={job}
      caption="Each sample's interval for seat 1"
      samples={samples}
      lead={lead}
    >
      <div class="line ends">
        <Select
          label="Games in each sample"
          value={games}
          options={sizes}
          onChange={(sample) => changeLesson("the size of a sample", { sample })}
        />
        <Reveal state={state} what="the true value" />
      </div>
    </Lesson>
  );
}
