/** An experiment's progress, its answer in words and a picture, and what can be taken away. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Mistake, Rules } from "../engine/types";
import { houseRulesOf } from "../state/asks";
import type { State } from "../state/schema";
import { changeContents } from "../state/store";
import type { Playing } from "../state/useJob";
import { counted } from "../words/figures";
import { oftenNeverEnds } from "../words/wins";
import { ExactFigures } from "./ExactFigures";
import { Mistakes } from "./Mistakes";
import { Report, TakeAway } from "./TakeAway";

interface Props {
  state: State;
  rules: Rules;
  /** Those of the settings. They come before any of the job's own. */
  mistakes: Mistake[];
  job: Playing;
  /** The first leads. */
  sentences(answer: Answer): string[];
  picture(answer: Answer): ComponentChildren;
  /** What to call the scenarios. */
  names: string[];
  /** Whether a search finds rules that can be taken away. */
  findsRules?: boolean;
  children?: ComponentChildren;
}

export const stateOf = (job: Playing, mistakes: Mistake[] = job.mistakes ?? []): string =>
  mistakes.length > 0 ? "mistake" : job.isOver ? "over" : "playing";

export function AnswerCard(props: Props): JSX.Element {
  const { state, rules, job } = props;
  const mistakes = props.mistakes.length > 0 ? props.mistakes : (job.mistakes ?? []);
  const answer = mistakes.length > 0 ? undefined : job.answer;
  const [lead, ...rest] = answer ? props.sentences(answer) : [];
  const neverEnds = answer
    ? oftenNeverEnds(answer)
    : mistakes.some((it) => it.remedy?.set === "max_turns");
  const card = useRef<HTMLElement>(null);
  return (
    <section
      ref={card}
      class="card answer"
      aria-label="The answer"
      data-state={stateOf(job, mistakes)}
    >
      {mistakes.length > 0 ? (
        <Mistakes mistakes={mistakes} rules={rules} view={state.view} />
      ) : (
        <Progress job={job} />
      )}
      {answer && (
        <>
          <p class="lead">{lead}</p>
          {rest.map((it, at) => (
            <p key={at}>{it}</p>
          ))}
          <div class="pictures">{props.picture(answer)}</div>
        </>
      )}
      {neverEnds && houseRulesOf(state).at_limit !== "richest" && <RichestWins rules={rules} />}
      {props.children}
      {answer && <p class="aside">A computer plays these games. Real people play differently.</p>}
      {answer && job.isOver && (
        <>
          <ExactFigures answer={answer} names={props.names} />
          <Report />
          <TakeAway findsRules={props.findsRules} />
        </>
      )}
      {state.view === "rules" && <Pointer to={card} text={lead ?? "See what it changes"} />}
    </section>
  );
}

function RichestWins({ rules }: { rules: Rules }): JSX.Element {
  const set = (): void =>
    changeContents("letting the richest win", ({ houseRules }) =>
      Object.assign(houseRules, { at_limit: "richest" }),
    );
  return (
    <p class="offer">
      <span>
        A house rule can end a game after {counted(Number(rules.settings.max_turns), "turn")}.
      </span>
      <button type="button" onClick={set}>
        Let the richest win
      </button>
    </p>
  );
}

/** On a phone the answer may be far below what was changed, so its beginning stays in view. */
function Pointer({
  to,
  text,
}: {
  to: { current: HTMLElement | null };
  text: string;
}): JSX.Element | null {
  const [isBelow, setBelow] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (all) => setBelow(all.some((it) => !it.isIntersecting && it.boundingClientRect.top > 0)),
      { rootMargin: "0px 0px -160px 0px" },
    );
    if (to.current) observer.observe(to.current);
    return () => observer.disconnect();
  }, [to]);
  return isBelow ? (
    <button type="button" class="main pointer" onClick={() => to.current?.scrollIntoView()}>
      ↓ {text}
    </button>
  ) : null;
}

function Progress({ job }: { job: Playing }): JSX.Element {
  if (job.isOver) {
    const played = counted(job.answer?.games ?? 0, "game");
    return (
      <div class="progress">
        <span role="status">
          {job.wasStopped ? `Stopped early: a rough answer, from ${played}.` : `Done: ${played}.`}
        </span>
        {job.wasStopped && (
          <button type="button" onClick={job.playInFull}>
            Play in full
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="progress">
      <span role="status">
        {job.wasStopped ? "Finishing" : job.isSearching ? "Searching" : "Playing"}
      </span>
      <progress aria-label="Progress" value={job.done} />
      <button type="button" disabled={job.wasStopped} onClick={job.stop}>
        Stop
      </button>
    </div>
  );
}
