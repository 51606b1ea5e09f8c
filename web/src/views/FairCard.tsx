/** The card to put on the table. It says all that is needed to start the game. */

import type { JSX } from "preact";
import type { Figures, Rules } from "../engine/types";
import { boxLabel, editsOf, houseRulesOf } from "../state/asks";
import { HOUSE_RULES } from "../state/boxes";
import type { State } from "../state/schema";
import { capitalised, goes, money, told } from "../words/figures";

interface Props {
  state: State;
  rules: Rules;
  amounts: Figures["amounts"];
  /** The players in the order of play, and whether the first of them always starts. */
  order: { names: string[]; isFixed: boolean };
  wasStopped: boolean;
}

/** Who gets how much. A player whose cash depends on the order has a line for each place in it. */
function shares({ amounts: { cash, handicaps }, order }: Props): [string, number][] {
  const { names, isFixed } = order;
  const total = (who: number, seat: number): number => (cash[seat] ?? 0) + (handicaps[who] ?? 0);
  const place = (seat: number): string => goes(seat + 1, names.length);
  if (isFixed) return names.map((name, who) => [name, total(who, who)]);
  if (new Set(handicaps).size <= 1)
    return cash.map((_, seat) => [capitalised(place(seat)), total(0, seat)]);
  if (new Set(cash).size === 1) return names.map((name, who) => [name, total(who, 0)]);
  return names.flatMap((name, who) =>
    cash.map((_, seat): [string, number] => [`${name} ${place(seat)}`, total(who, seat)]),
  );
}

/** The card's own amounts take the place of any starting cash among them. */
function houseRules(state: State): string[] {
  const ours = houseRulesOf(state);
  return HOUSE_RULES.filter(({ key }) => key in ours && key !== "cash").map(
    ({ key, label, values }) => {
      const value = values ? (ours[key] === values[1] ? "yes" : "no") : ours[key];
      return `${label}: ${value}`;
    },
  );
}

export function FairCard(props: Props): JSX.Element {
  const { state, rules, order, wasStopped } = props;
  const [lines, changes] = [shares(props), houseRules(state)];
  const about = told(
    boxLabel(state),
    Object.keys(editsOf(state)).length > 0 && "our own board",
    state.fair.hasBedtime && `${state.fair.minutes.trim()} minutes until bedtime`,
  );
  return (
    <figure class="fair-card">
      <figcaption>
        Our starting cash<small>{about.join(", ")}</small>
        {wasStopped && <small>The best so far: the search was stopped early</small>}
      </figcaption>
      <dl class={lines.length > 8 ? "long" : ""}>
        {lines.map(([who, amount]) => (
          <div key={who}>
            <dt>{who}</dt>
            <dd>{money(rules, amount)}</dd>
          </div>
        ))}
      </dl>
      <p>
        {order.isFixed
          ? `${order.names[0]} goes first. Play in the order above.`
          : "Roll a die to see who goes first, and then go round the table."}
      </p>
      <p class="aside">
        {changes.length > 0 ? `House rules. ${changes.join(". ")}.` : "No house rules."}
      </p>
      <button type="button" onClick={() => print()}>
        Print this card
      </button>
    </figure>
  );
}
