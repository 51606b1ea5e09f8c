/** The lesson on where a token rests, by arithmetic and in play. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rowsOf } from "../engine/answers";
import type { Answer, Ask, Rules, Space } from "../engine/types";
import { useCall } from "../engine/useCall";
import { stateOf } from "../parts/Answer";
import { Board, colourOf, type Marks } from "../parts/Board";
import { Problem, Slider } from "../parts/Fields";
import { Reveal } from "../parts/Reveal";
import type { State } from "../state/schema";
import { changeLesson } from "../state/store";
import { useJob } from "../state/useJob";
import { capitalised, counted, sentenceOf } from "../words/figures";

const MAX_ROLLS = 30;
/** The percentages at which each shade begins. They are close around an even share, which is 2.5. */
const SHADES = [1e-9, 2.3, 2.6, 2.75, 3.5, 8];

const classic = (request: object): Ask => ({
  game: "classic",
  rules: "classic",
  request: {
    settings: { strategy: "passive", deck: "random", cash: 100_000, max_turns: 4_000 },
    ...request,
  },
});

interface MapProps {
  label: string;
  spaces: Space[];
  shares: number[];
  picked?: number;
  pick(space: number): void;
}

function HeatMap({ label, spaces, shares, picked, pick }: MapProps): JSX.Element {
  // The last share is that of being in jail, which is drawn on the jail's space.
  const percents = spaces.map(
    ({ kind }, at) =>
      100 * ((shares[at] ?? 0) + (kind === "jail" ? (shares[spaces.length] ?? 0) : 0)),
  );
  const marks = (_: Space, index: number): Marks => {
    const percent = percents[index] ?? 0;
    const note = percent.toFixed(percent < 9.95 ? 1 : 0);
    const heat = SHADES.filter((least) => percent >= least).length;
    return { heat, note: heat ? note : "", words: `${note}%`, isPicked: index === picked };
  };
  const ofColour = (colour?: string): number =>
    percents.reduce((sum, it, at) => sum + (spaces[at]?.colour === colour ? it : 0), 0);
  const [best] = spaces
    .filter((it) => it.colour)
    .sort((a, b) => ofColour(b.colour) - ofColour(a.colour));
  const named = picked ?? percents.indexOf(Math.max(...percents));
  return (
    <Board label={label} spaces={spaces} marks={marks} onTap={pick}>
      <p class="turn">{label}</p>
      {shares.length > 0 && (
        <p role="status">
          {picked === undefined && "Likeliest: "}
          {spaces[named]?.name}, {percents[named]?.toFixed(1)}%
        </p>
      )}
      {best && ofColour(best.colour) > 0 && (
        <p>
          Likeliest colour: <i class="swatch" style={{ background: colourOf(best) }} />{" "}
          {capitalised(best.colour ?? "")}, {ofColour(best.colour).toFixed(1)}%
        </p>
      )}
      <p class="aside">Tap a space for its name.</p>
    </Board>
  );
}

export function FromGo({ state }: { state: State }): JSX.Element {
  const { rolls, isRevealed } = state.lesson;
  const [picked, setPicked] = useState<number>();
  const after = Array.from({ length: MAX_ROLLS + 1 }, (_, count) => count);
  const spaces = useCall<Rules>({ call: "rules", ask: classic({}) }).value?.settings.board ?? [];
  const exact = useCall<Answer>({
    call: "calculate",
    ask: classic({ question: "chain", options: { after } }),
    metrics: [],
  });
  const job = useJob(state, classic({ games: 2_000, seed: state.seed }), ["resting_share"]);
  const played = rowsOf(job.answer?.scenarios[0], "resting_share").map((row) => row.estimate ?? 0);
  const shared = {
    spaces,
    picked,
    pick: (space: number) => setPicked(space === picked ? undefined : space),
  };
  return (
    <section class="card from-go" aria-label="The lesson" data-state={stateOf(job)}>
      <div class="pictures">
        <p>
          A token starts on GO in classic Monopoly. Where is it likeliest to be after one roll? And
          after many? Each figure is a percentage.
        </p>
        <Slider
          noun="roll"
          value={rolls}
          most={MAX_ROLLS}
          onChange={(rolls) => changeLesson("the rolls", { rolls })}
        />
        <HeatMap
          {...shared}
          label={`Exactly, after ${counted(rolls, "roll")}`}
          shares={exact.value?.details?.after?.[rolls]?.by_space ?? []}
        />
        {isRevealed ? (
          <HeatMap
            {...shared}
            label={`As played, in ${counted(job.answer?.games ?? 0, "long game")}`}
            shares={played}
          />
        ) : (
          <p class="empty">
            <Reveal state={state} what="the long run" />
          </p>
        )}
      </div>
      <Problem text={[...exact.mistakes, ...(job.mistakes ?? [])].map(sentenceOf).join("\n")} />
      <p class="aside">Cards are drawn at random, and a player leaves jail at once.</p>
      {isRevealed && <Reveal state={state} what="the long run" />}
    </section>
  );
}
