import type { JSX } from "preact";
import { rowsOf } from "../engine/answers";
import type { Answer, Rules } from "../engine/types";
import { useCall } from "../engine/useCall";
import { AnswerCard } from "../parts/Answer";
import { Bars, ofLengths, ofWins } from "../parts/Bars";
import { problemAt, Switch, TextField } from "../parts/Fields";
import { Seconds } from "../parts/Seconds";
import {
  askOf,
  gamesOf,
  houseRulesOf,
  printedSettings,
  sourceOf,
  strategiesOf,
} from "../state/asks";
import { HOUSE_RULES, type HouseRule, isInTheBox } from "../state/boxes";
import { timeOf } from "../state/numbers";
import { changeContents, contentsOf } from "../state/store";
import { useJob } from "../state/useJob";
import { whatChanges } from "../words/changes";
import type { ViewProps } from "./props";
import { METRICS } from "./WhoWins";

const SIDES: [string, string] = ["Printed rules", "Your rules"];

export function HouseRules(props: ViewProps): JSX.Element {
  const { state, box, mistakes } = props;
  const ask = askOf(state, { settings: printedSettings(state) });
  const printed = (
    useCall<Rules>({ call: "rules", ask }, JSON.stringify(sourceOf(state))).latest ?? box
  ).settings;
  const ours = contentsOf(state).houseRules;
  const field = ({ key, label, values }: HouseRule): JSX.Element => {
    const set = (value: string | boolean): void =>
      changeContents(
        `“${label}”`,
        ({ houseRules }) => {
          houseRules[key] = value;
          if (value === printed[key] || value === "") delete houseRules[key];
        },
        !values,
      );
    const shared = { label, field: key, problem: problemAt(key, mistakes) };
    if (!values) {
      const usual = [...new Set([printed[key]].flat())].join(" / ");
      return (
        <TextField
          key={key}
          {...shared}
          isNumber
          value={String(ours[key] ?? "")}
          placeholder={usual}
          onChange={set}
        />
      );
    }
    return (
      <Switch
        key={key}
        {...shared}
        isOn={(ours[key] ?? printed[key]) === values[1]}
        note={key in ours ? "changed" : ""}
        onChange={(isOn) => set(values[isOn ? 1 : 0])}
      />
    );
  };
  const offered = HOUSE_RULES.filter((rule) => isInTheBox(rule, box) || rule.key in ours);
  const hasAny = Object.keys(houseRulesOf(state)).length > 0;
  const clear = (): void =>
    changeContents("going back to the printed rules", (it) =>
      Object.assign(it, { houseRules: {} }),
    );
  return (
    <div class="beside">
      <section class="card" aria-label="Your house rules">
        {offered.filter((it) => it.values).map(field)}
        <div class="numbers">{offered.filter((it) => !it.values).map(field)}</div>
        <button type="button" disabled={!hasAny} onClick={clear}>
          Back to the printed rules
        </button>
      </section>
      {hasAny ? (
        <Comparison {...props} />
      ) : (
        <p class="card empty">
          Change a rule, and see what it does. Your house rules then hold in the other parts too.
        </p>
      )}
    </div>
  );
}

function Comparison(props: ViewProps): JSX.Element {
  const { state } = props;
  const request = {
    question: "compare",
    options: { variants: [houseRulesOf(state)] },
    settings: printedSettings(state),
    games: gamesOf(state) / 2,
  };
  const job = useJob(state, askOf(state, request), METRICS);
  const [playAlike, seconds] = [new Set(strategiesOf(state)).size === 1, timeOf(state.seconds)];
  const picture = ({ scenarios }: Answer): JSX.Element => {
    const wins = (metric: string) => scenarios.map((it) => ofWins(rowsOf(it, metric)));
    return (
      <>
        <Bars
          caption="How long it takes"
          names={SIDES}
          sides={scenarios.map((it) => ofLengths(it, seconds))}
        />
        <Bars isOfWins caption="Wins in 100 games" names={SIDES} sides={wins("win_rate_by_seat")} />
        {!playAlike && (
          <Bars
            isOfWins
            caption="Wins in 100 games, by player"
            names={SIDES}
            sides={wins("win_rate_by_player")}
          />
        )}
      </>
    );
  };
  const sentences = (answer: Answer) => whatChanges(answer, playAlike, seconds);
  return (
    <AnswerCard {...props} job={job} sentences={sentences} picture={picture} names={SIDES}>
      <div class="numbers">
        <Seconds state={state} />
      </div>
    </AnswerCard>
  );
}
