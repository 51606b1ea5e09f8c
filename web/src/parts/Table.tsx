/** Which box is on the table, and who sits at it. */

import type { JSX } from "preact";
import type { Mistake } from "../engine/types";
import { childOf, isClassic, sourceOf, strategiesOf } from "../state/asks";
import { BOXES, STRATEGIES } from "../state/boxes";
import { MAX_PLAYERS, type State } from "../state/schema";
import { changeTable } from "../state/store";
import { sentenceOf } from "../words/figures";
import { idOf, Problem, problemAt, Select, TextField } from "./Fields";

/** A player's token: a colour, with a number for those who cannot tell it. */
export function Token({ player }: { player: number }): JSX.Element {
  return (
    <b class={`token player-${player}`} aria-hidden="true">
      {player + 1}
    </b>
  );
}

function changePlayer(
  what: string,
  index: number,
  changes: Partial<State["players"][string]>,
): void {
  const edit = ({ players }: State): void => {
    players[index] = { name: "", strategy: "", ...players[index], ...changes };
  };
  changeTable(what, edit, "name" in changes);
}

export function Table({ state, mistakes }: { state: State; mistakes: Mistake[] }): JSX.Element {
  const boxes = Object.entries(BOXES).map(
    ([name, { label }]) => [name as State["box"], label] as const,
  );
  const own = state.opened ? [["file", state.opened.name] as const] : [];
  const counts = Array.from({ length: MAX_PLAYERS - 1 }, (_, at) => [at + 2, `${at + 2}`] as const);
  const hasStrategies = state.view !== "game" || !isClassic(state);
  const ofTheCount = mistakes.find(({ key }) => key === "players");
  return (
    <section class="card table" aria-label="The box and the players">
      <div>
        <div class="box">
          <Select
            label="Box"
            value={state.box}
            options={[...boxes, ...own]}
            onChange={(box) => changeTable("the change of box", (it) => Object.assign(it, { box }))}
          />
          <Select
            label="Players"
            field="players"
            value={state.playerCount}
            options={counts}
            onChange={(playerCount) =>
              changeTable("the number of players", (it) => Object.assign(it, { playerCount }))
            }
          />
        </div>
        <Problem id={`${idOf("players")}-problem`} text={ofTheCount && sentenceOf(ofTheCount)} />
      </div>
      <details>
        <summary>{hasStrategies ? "Names, and how they play" : "Names"}</summary>
        {strategiesOf(state).map((strategy, index) => (
          <div class="line player" key={index}>
            <Token player={index} />
            <TextField
              isPlain
              field={`players.${index}`}
              label={`Name of player ${index + 1}`}
              placeholder={`Player ${index + 1}`}
              value={state.players[index]?.name ?? ""}
              problem={problemAt(`players.${index}`, mistakes)}
              onChange={(name) => changePlayer(`the name of player ${index + 1}`, index, { name })}
            />
            {hasStrategies && (
              <Select
                isPlain
                isFixed={index === childOf(state)}
                label={`How player ${index + 1} plays`}
                value={strategy}
                options={STRATEGIES[sourceOf(state).game]}
                onChange={(strategy) =>
                  changePlayer(`how player ${index + 1} plays`, index, { strategy })
                }
              />
            )}
          </div>
        ))}
      </details>
    </section>
  );
}
