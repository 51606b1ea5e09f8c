/** Three lessons on chance. Each keeps its answer back until it is asked for. */

import type { JSX } from "preact";
import { Segments } from "../parts/Fields";
import type { State } from "../state/schema";
import { changeLesson } from "../state/store";
import { FromGo } from "./FromGo";
import { Samples, Settling } from "./HigherCard";

export function Class({ state }: { state: State }): JSX.Element {
  const Lesson = { settling: Settling, samples: Samples, chain: FromGo }[state.lesson.name];
  return (
    <>
      <div class="lessons">
        <h2>Three lessons on chance</h2>
        <Segments
          label="Lesson"
          value={state.lesson.name}
          options={[
            ["settling", "An estimate settles"],
            ["samples", "A hundred samples"],
            ["chain", "From GO"],
          ]}
          onChange={(name) => changeLesson("the change of lesson", { name, isRevealed: false })}
        />
      </div>
      <Lesson state={state} />
    </>
  );
}
