/** What each player of a stopped game has, beside deeds, and whose turn it is. */

import type { JSX } from "preact";
import type { Card } from "../engine/types";
import { problemAt, Select, Switch, TextField } from "../parts/Fields";
import { Token } from "../parts/Table";
import { hasSpace } from "../state/boxes";
import { type GameInPlay, startingCash } from "../state/game";
import { OWN_FIELDS } from "../state/places";
import { newContents, newToken } from "../state/schema";
import { contentsOf } from "../state/store";
import { changeGame, changeToken } from "../state/taps";
import { counted, money } from "../words/figures";
import type { ViewProps } from "./props";

export type GameProps = ViewProps & { game: GameInPlay };

const upTo = (most: number, words: (count: number) => string) =>
  Array.from({ length: most + 1 }, (_, count) => [count, words(count)] as const);

const copies = (cards: Card[]): number => cards.reduce((sum, card) => sum + (card.copies ?? 1), 0);

/** A field that the box has no use for is there only while it holds something, to be emptied. */
function Purse({ rules, game, mistakes, who }: GameProps & { who: number }): JSX.Element {
  const [name, token] = [game.names[who], game.tokens[who] ?? newToken()];
  const { chance, community_chest = [], jail_turns = 1, ends_at } = rules.settings;
  const cards = [...chance, ...community_chest];
  const jailCards = Math.max(
    copies(cards.filter((it) => it.kind === "get out of jail")),
    token.jailCards,
  );
  const hasAToken = cards.some((it) => it.kind === "token" && it.player === who + 1);
  const mayGo = ends_at === "last player" && game.playing.length > 2;
  const field = (part: string) => ({
    field: `position.${who}.${part}`,
    problem: problemAt(`position.${who}.${part}`, mistakes),
  });
  return (
    <fieldset>
      <legend>
        <Token player={who} /> {name}
      </legend>
      {!token.isOut && (
        <>
          <TextField
            {...field("cash")}
            isNumber
            isPlain
            label={`Cash of ${name}`}
            placeholder="Cash"
            hint={
              token.cash.trim()
                ? undefined
                : `Empty, so ${money(rules, startingCash(rules, who))}, as at the start`
            }
            value={token.cash}
            onChange={(cash) => changeToken(`the cash of ${name}`, who, { cash })}
          />
          {jailCards > 0 && (
            <Select
              {...field("cards")}
              isPlain
              label={`Jail cards of ${name}`}
              value={token.jailCards}
              options={upTo(jailCards, (count) =>
                count ? counted(count, "jail card") : "No jail card",
              )}
              onChange={(jailCards) => changeToken(`the jail cards of ${name}`, who, { jailCards })}
            />
          )}
          {(hasAToken || token.hasTokenCard) && (
            <Switch
              label="Has their token card"
              isOn={token.hasTokenCard}
              onChange={(hasTokenCard) =>
                changeToken(`the token card of ${name}`, who, { hasTokenCard })
              }
            />
          )}
          {hasSpace(rules, "jail") && (
            <Switch
              label="In jail"
              isOn={token.isInJail}
              onChange={(isInJail) => changeToken(`whether ${name} is in jail`, who, { isInJail })}
            />
          )}
          {token.isInJail && jail_turns > 1 && (
            <Select
              isPlain
              label={`Tries of ${name} for a double`}
              value={token.triesInJail}
              options={upTo(
                jail_turns - 1,
                (count) => ["No try yet", "Tried once"][count] ?? `Tried ${count} times`,
              )}
              onChange={(triesInJail) =>
                changeToken(`the tries of ${name} in jail`, who, { triesInJail })
              }
            />
          )}
        </>
      )}
      {(mayGo || token.isOut) && (
        <Switch
          label="Is out of the game"
          isOn={token.isOut}
          onChange={(isOut) => changeToken(`whether ${name} is out`, who, { isOut })}
        />
      )}
    </fieldset>
  );
}

export function Purses(props: GameProps): JSX.Element {
  const { state, rules, game, mistakes } = props;
  return (
    <section class="card" aria-labelledby="the-cash">
      <h3 id="the-cash">2. Cash, and whose turn it is</h3>
      <div class="purses">
        {game.names.map((_, who) => (
          <Purse key={who} {...props} who={who} />
        ))}
      </div>
      <div class="numbers roomy">
        <Select
          label="Whose turn it is"
          value={game.turn}
          options={game.playing.map((who) => [who, game.names[who] ?? ""] as const)}
          onChange={(turn) => changeGame("whose turn it is", (it) => Object.assign(it, { turn }))}
        />
        {rules.settings.parking_pot === true && (
          <TextField
            isNumber
            field="pot"
            label={OWN_FIELDS.pot.label}
            placeholder={String(rules.settings.pot_base)}
            value={contentsOf(state).stopped.pot}
            problem={problemAt("pot", mistakes)}
            onChange={(pot) => changeGame("the pot", (it) => Object.assign(it, { pot }), true)}
          />
        )}
      </div>
      <button
        type="button"
        onClick={() =>
          changeGame("clearing the game", (it) => Object.assign(it, newContents().stopped))
        }
      >
        Clear the game
      </button>
    </section>
  );
}
