/** How long a turn takes, by which every part tells the time. */

import type { JSX } from "preact";
import type { Mistake } from "../engine/types";
import { timeOf } from "../state/numbers";
import { OWN_FIELDS } from "../state/places";
import type { State } from "../state/schema";
import { change } from "../state/store";
import { problemAt, TextField } from "./Fields";

export const timeMistakes = (key: string, typed: string): Mistake[] =>
  timeOf(typed) ? [] : [{ key, problem: "give a number above 0, such as 20 or 7.5" }];

export function Seconds({ state }: { state: State }): JSX.Element {
  return (
    <TextField
      isNumber
      field="seconds"
      label={OWN_FIELDS.seconds.label}
      value={state.seconds}
      problem={problemAt("seconds", timeMistakes("seconds", state.seconds))}
      onChange={(seconds) =>
        change("the seconds of a turn", (it) => Object.assign(it, { seconds }), true)
      }
    />
  );
}
