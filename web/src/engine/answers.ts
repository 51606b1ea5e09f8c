/** Looking things up in an answer. */

import type { Answer, Finding, Kind, Scenario } from "./types";

export const rowsOf = (scenario: Scenario | undefined, metric: string): Scenario["rows"] =>
  scenario?.rows.filter((row) => row.metric === metric) ?? [];

export function findingOf<K extends Kind>(answer: Answer, kind: K): Finding<K> | undefined {
  return answer.findings.find((it) => it.kind === kind) as Finding<K> | undefined;
}

/** The turn by which so many games in 100 are over, if that many end at all. */
export function overBy(scenario: Scenario | undefined, percent: number): number | undefined {
  const rows = rowsOf(scenario, "length_quantile");
  return rows.find((row) => row.label_no === percent)?.estimate ?? undefined;
}
