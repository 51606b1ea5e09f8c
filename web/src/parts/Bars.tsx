/** Figures as bars. */

import type { JSX } from "preact";
import { overBy } from "../engine/answers";
import type { Row, Scenario } from "../engine/types";
import { capitalised, goes, inHundred, time } from "../words/figures";

interface Bar {
  label: string;
  value: number;
  text: string;
}

interface Props {
  caption: string;
  /** One list of bars, or those before some change and those after it. */
  sides: Bar[][];
  /** What to call two sides. */
  names?: [string, string];
  /** Whether to mark an equal share. */
  isOfWins?: boolean;
}

/** A seat is called by its place in the order, since its number would seem to be a player's. */
export function ofWins(rows: Row[]): Bar[] {
  return rows.map((row) => ({
    label:
      row.metric === "win_rate_by_seat" ? capitalised(goes(row.label_no, rows.length)) : row.label,
    value: row.estimate ?? 0,
    text: `${inHundred(row)}`,
  }));
}

const LENGTHS = [
  [25, "A quick game"],
  [50, "A usual game"],
  [90, "A long game"],
] as const;

export function ofLengths(scenario: Scenario | undefined, seconds: number | undefined): Bar[] {
  return LENGTHS.map(([percent, label]) => {
    const turns = overBy(scenario, percent);
    return { label, value: turns ?? 0, text: turns ? time(turns, seconds) : "never ends" };
  });
}

export function Bars({ caption, sides, names, isOfWins }: Props): JSX.Element {
  const latest = sides.at(-1) ?? [];
  const most = Math.max(...sides.flat().map((bar) => bar.value), 1e-9);
  const across = (value: number): string => `${(100 * value) / most}%`;
  const equal = latest.reduce((sum, bar) => sum + bar.value, 0) / latest.length;
  const kindOf = (side: number): string => (side === sides.length - 1 ? "after" : "before");
  const bar = (it: Bar | undefined, side: number): JSX.Element => (
    <div class={`bar ${kindOf(side)}`} key={side}>
      <span class="track" aria-hidden="true">
        <i style={{ width: across(it?.value ?? 0) }} />
        {isOfWins && <u style={{ left: across(equal) }} />}
      </span>
      <span class="figure">
        {names && <span class="unseen">{names[side]}: </span>}
        {it?.text}
      </span>
    </div>
  );
  return (
    <figure class={isOfWins ? "bars of-wins" : "bars"}>
      <figcaption>{caption}</figcaption>
      {latest.map(({ label }, index) => (
        <div class="pair" key={index}>
          <span class="label">{label}</span>
          <div>{sides.map((bars, side) => bar(bars[index], side))}</div>
        </div>
      ))}
      <p class="key" aria-hidden="true">
        {names?.map((name, side) => (
          <span class={kindOf(side)} key={name}>
            <i />
            {name}
          </span>
        ))}
        {isOfWins && (
          <span>
            <u />
            An equal share
          </span>
        )}
      </p>
    </figure>
  );
}
