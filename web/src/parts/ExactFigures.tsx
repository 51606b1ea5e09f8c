/** The figures behind an answer, each with its margin. */

import type { JSX } from "preact";
import type { Answer, Row } from "../engine/types";
import { capitalised, ORDER } from "../words/figures";

function subjectOf({ metric, label, label_no }: Row): string | undefined {
  const isShown = [25, 50, 90].includes(label_no);
  return {
    win_rate_by_seat: `Whoever goes ${ORDER[label_no - 1]} wins`,
    win_rate_by_player: `${label} wins`,
    chance: `${label}'s chance`,
    unfinished_rate: "Never ends",
    length_mean: "Turns, on average",
    length_quantile: isShown ? `${label_no}% are over by turn` : undefined,
  }[metric];
}

/** `names` says what to call each scenario. One that has no name there has its own. */
export function ExactFigures({ answer, names }: { answer: Answer; names: string[] }): JSX.Element {
  return (
    <details>
      <summary>The exact figures</summary>
      <div class="pictures">
        {answer.scenarios.map(({ name, rows }, index) => (
          <table class="exact" key={name}>
            <caption>{names[index] ?? capitalised(name)}</caption>
            <tbody>
              {rows.filter(subjectOf).map((row, at) => (
                <tr key={at}>
                  <th scope="row">{subjectOf(row)}</th>
                  <td>{row.text}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <p class="aside">± shows how far luck may have moved a figure. A turn is one player's go.</p>
    </details>
  );
}
