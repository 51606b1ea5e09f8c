/** Intervals side by side, on an axis that never moves. */

import type { JSX } from "preact";
import type { Scenario } from "../engine/types";

/** The axis goes from 0 to this, in percent. */
const TOP = 60;
const RULES = [0, 10, 20, 30, 40, 50, 60];

export interface Sample {
  row?: Scenario["rows"][number];
  label: string;
  misses: boolean;
}

interface Props {
  caption: string;
  samples: Sample[];
  /** It is drawn only once it is given. */
  truth?: number;
}

const height = (share: number | null): string =>
  `${100 - Math.min((1e4 * (share ?? 0)) / TOP, 100)}%`;

export function Intervals({ caption, samples, truth }: Props): JSX.Element {
  const areMany = samples.length > 20;
  const each = samples.flatMap(({ row, label }) => (row ? [`${label}: ${row.text}`] : []));
  return (
    <figure class={areMany ? "intervals many" : "intervals"}>
      <figcaption>{caption}</figcaption>
      <svg role="img" aria-label={areMany ? `${each.length} intervals` : each.join("; ")}>
        {RULES.map((percent) => (
          <g key={percent} class="rule">
            <line x1="0" x2="100%" y1={height(percent / 100)} y2={height(percent / 100)} />
            <text x="-6" y={height(percent / 100)} dy="4" text-anchor="end">
              {percent}%
            </text>
          </g>
        ))}
        {truth !== undefined && (
          <line class="truth" x1="0" x2="100%" y1={height(truth)} y2={height(truth)} />
        )}
        {samples.map(({ row, label, misses }, index) => {
          const x = `${(100 * (index + 0.5)) / samples.length}%`;
          return (
            <g key={index} class={misses ? "sample misses" : "sample"}>
              {row && <line x1={x} x2={x} y1={height(row.ci_low)} y2={height(row.ci_high)} />}
              {row && <circle cx={x} cy={height(row.estimate)} r={areMany ? 1.5 : 4} />}
              <text x={x} y="100%" dy="16" text-anchor="middle">
                {label || (misses ? "×" : "")}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
