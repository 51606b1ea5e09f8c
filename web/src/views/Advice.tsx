/** The questions about a stopped game. */

import type { JSX } from "preact";
import type { Rules } from "../engine/types";
import { Select } from "../parts/Fields";
import { Mistakes } from "../parts/Mistakes";
import { gamesOf, isClassic } from "../state/asks";
import { askOfGame } from "../state/game";
import type { State } from "../state/schema";
import { changeAdvice } from "../state/store";
import { Advised, Winning } from "./Chances";
import type { GameProps } from "./Purses";
import { Trade, tradeOf } from "./Trade";

type Question = State["advice"]["question"];

function questionsFor(state: State, { settings }: Rules): (readonly [Question, string])[] {
  const all = [
    ["winning", "Who is winning?", true],
    ["moves", "What should I do?", isClassic(state)],
    ["trade", "Is this trade good?", settings.trading],
    ["bid", "What should I bid?", settings.auctions],
  ] as const;
  return all.filter(([, , isOffered]) => isOffered).map(([it, words]) => [it, words] as const);
}

export function Advice(props: GameProps): JSX.Element {
  const { state, rules, game, mistakes } = props;
  const [{ advice }, questions] = [state, questionsFor(state, rules)];
  const question = questions.find(([it]) => it === advice.question)?.[0];
  const me = game.playing.find((who) => who === advice.player) ?? game.turn;
  const unowned = rules.settings.board.flatMap(({ name, price }, space) =>
    price === undefined || game.deeds[space] ? [] : [[space, name] as const],
  );
  const bidOn = (unowned.find(([space]) => space === advice.bidOn) ?? unowned[0])?.[0];
  const options =
    question === "trade"
      ? tradeOf(state, game, me).options
      : question === "bid"
        ? bidOn !== undefined && { bid_on: String(bidOn) }
        : {};
  const request =
    question === "winning"
      ? { games: isClassic(state) ? 10_000 : gamesOf(state) / 5 }
      : { question: "advise", options: { player: game.names[me], ...options } };
  const Chances = question === "winning" ? Winning : Advised;
  return (
    <>
      <section class="card" aria-labelledby="the-question">
        <h3 id="the-question">3. Ask</h3>
        {mistakes.length > 0 && <Mistakes mistakes={mistakes} rules={rules} view="game" />}
        <div class="buttons">
          {questions.map(([it, words]) => (
            <button
              key={it}
              type="button"
              aria-pressed={it === question}
              onClick={() =>
                changeAdvice("the question", {
                  question: it,
                  isAsked: it === "winning" || it === "moves",
                })
              }
            >
              {words}
            </button>
          ))}
        </div>
        {question && question !== "winning" && (
          <Select
            label="I am"
            value={me}
            options={game.playing.map((who) => [who, game.names[who] ?? ""] as const)}
            onChange={(player) =>
              changeAdvice("who is asking", { player, isAsked: question === "moves" })
            }
          />
        )}
        {question === "trade" && <Trade {...props} me={me} />}
        {question === "bid" && (
          <Select
            label="The property at auction"
            value={bidOn}
            options={unowned}
            onChange={(bidOn) => changeAdvice("the property at auction", { bidOn: bidOn ?? null })}
          />
        )}
        {question && !advice.isAsked && (
          <button
            type="button"
            class="main"
            disabled={!options || mistakes.length > 0}
            onClick={() => changeAdvice("the question", { isAsked: true })}
          >
            Work it out
          </button>
        )}
      </section>
      {advice.isAsked && question && options && mistakes.length === 0 && (
        <div ref={scrollTo}>
          <Chances {...props} ask={askOfGame(state, rules, request)} />
        </div>
      )}
    </>
  );
}

/** The answer comes below the question, where a phone would not show it. */
function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
