/** The terms of a trade. */

import type { JSX } from "preact";
import { Select, Switch, TextField } from "../parts/Fields";
import { type GameInPlay, spacesOf } from "../state/game";
import { wholeOf } from "../state/numbers";
import type { State } from "../state/schema";
import { changeAdvice } from "../state/store";
import { told } from "../words/figures";
import type { GameProps } from "./Purses";

/** The other side, and the library's options once the trade is complete. */
export function tradeOf({ advice }: State, game: GameInPlay, me: number) {
  const others = game.playing.filter((who) => who !== me);
  const traded = (who: number) => spacesOf(game, who).filter((it) => advice.traded.includes(it));
  const partner =
    others.find((who) => traded(who).length > 0) ??
    others.find((who) => who === advice.partner) ??
    others.find((who) => who > me) ??
    others[0] ??
    me;
  const things = (who: number, hasACard: boolean) =>
    told(...traded(who).map(String), hasACard && game.tokens[who]?.jailCards && "jail card");
  const [give, get, pay] = [
    things(me, advice.givesACard),
    things(partner, advice.getsACard),
    wholeOf(advice.pay),
  ];
  const isAnAmount = pay !== undefined || !advice.pay.trim();
  const isComplete = isAnAmount && give.length + get.length > 0;
  return {
    others,
    partner,
    isAnAmount,
    options: isComplete && { give, get, pay, partner: game.names[partner] },
  };
}

export function Trade({ state, rules, game, me }: GameProps & { me: number }): JSX.Element {
  const { advice } = state;
  const { others, partner, isAnAmount } = tradeOf(state, game, me);
  const side = (legend: string, who: number, card: "givesACard" | "getsACard"): JSX.Element => {
    const [spaces, hasACard] = [spacesOf(game, who), Boolean(game.tokens[who]?.jailCards)];
    const toggle = (space: number, isOn: boolean): void => {
      const traded = [...advice.traded.filter((it) => it !== space), ...(isOn ? [space] : [])];
      changeAdvice("what is traded", { traded, partner });
    };
    return (
      <fieldset>
        <legend>{legend}</legend>
        {spaces.map((space) => (
          <Switch
            key={space}
            label={rules.settings.board[space]?.name ?? ""}
            isOn={advice.traded.includes(space)}
            onChange={(isOn) => toggle(space, isOn)}
          />
        ))}
        {hasACard && (
          <Switch
            label="A jail card"
            isOn={advice[card]}
            onChange={(isOn) => changeAdvice("what is traded", { [card]: isOn })}
          />
        )}
        {spaces.length === 0 && !hasACard && <p class="aside">{game.names[who]} has only cash.</p>}
      </fieldset>
    );
  };
  const mine = advice.traded.filter((it) => game.deeds[it]?.owner === me);
  return (
    <>
      <Select
        label="The trade is with"
        value={partner}
        options={others.map((who) => [who, game.names[who] ?? ""] as const)}
        onChange={(partner) => changeAdvice("whom the trade is with", { partner, traded: mine })}
      />
      <div class="pictures">
        {side("I give", me, "givesACard")}
        {side("I get", partner, "getsACard")}
      </div>
      <TextField
        label="I pay (with a minus if I am paid)"
        hint={advice.pay.trim() ? undefined : "Leave it empty to find a fair price"}
        value={advice.pay}
        problem={isAnAmount ? undefined : "Give a whole number, such as 200 or -50."}
        onChange={(pay) => changeAdvice("the price of the trade", { pay })}
      />
    </>
  );
}
