import type { Mistake, Rules } from "../engine/types";
import type { State } from "../state/schema";

export interface ViewProps {
  state: State;
  /** The latest rules that had no mistake. */
  rules: Rules;
  /** The rules of the box alone. */
  box: Rules;
  /** What is wrong with the settings as they now stand. */
  mistakes: Mistake[];
}
