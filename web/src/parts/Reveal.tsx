/** The button by which a lesson gives away its answer, or takes it back. */

import type { JSX } from "preact";
import type { State } from "../state/schema";
import { changeLesson } from "../state/store";

export function Reveal({ state, what }: { state: State; what: string }): JSX.Element {
  const { isRevealed } = state.lesson;
  return (
    <button
      type="button"
      onClick={() =>
        changeLesson(`${isRevealed ? "hiding" : "showing"} ${what}`, { isRevealed: !isRevealed })
      }
    >
      {isRevealed ? "Hide" : "Show"} {what}
    </button>
  );
}
