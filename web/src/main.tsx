/** The page: its parts, and what they all share. */

import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { faults } from "./engine/check";
import type { Mistake, Rules } from "./engine/types";
import { useCall } from "./engine/useCall";
import { CarryOver } from "./parts/CarryOver";
import { Problem } from "./parts/Fields";
import { Table } from "./parts/Table";
import { UndoBar } from "./parts/UndoBar";
import { askOf, editsOf, houseRulesOf, sourceOf } from "./state/asks";
import { firstCauses, TABS } from "./state/places";
import { newSeed, type State, VIEWS, type View } from "./state/schema";
import { change, go, useStore } from "./state/store";
import { Class } from "./views/Class";
import { Fair } from "./views/Fair";
import { HouseRules } from "./views/HouseRules";
import { OpenFile } from "./views/OpenFile";
import { OurGame } from "./views/OurGame";
import { OwnBoard } from "./views/OwnBoard";
import type { ViewProps } from "./views/props";
import { Watch } from "./views/Watch";
import { WhoWins } from "./views/WhoWins";
import { listed, sentenceOf, told } from "./words/figures";

const PARTS: Record<
  Exclude<View, "class">,
  [heading: string, (props: ViewProps) => JSX.Element]
> = {
  wins: ["Who wins, and how long does it take?", WhoWins],
  rules: ["What do your house rules change?", HouseRules],
  fair: ["What starting cash makes it fair?", Fair],
  game: ["Had to stop? Enter your game", OurGame],
  watch: ["One game, turn by turn", Watch],
  board: ["Your own names, prices and rents", OwnBoard],
};

function Page(): JSX.Element {
  const store = useStore();
  const { state } = store;
  const [fault, setFault] = useState<Mistake>();
  useEffect(() => void faults.then(([first]) => setFault(first)), []);
  const rollOtherDice = (): void =>
    change("rolling other dice", (state) => Object.assign(state, { seed: newSeed(state.seed) }));
  return (
    <div class={`part-${state.view}`}>
      <div class="top">
        <header>
          <h1>simulate</h1>
          <p>Plays Monopoly a million times, right here. Nothing leaves your device.</p>
        </header>
        <nav aria-label="Questions">
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-current={view === state.view && "page"}
              onClick={() => go(view)}
            >
              {TABS[view]}
            </button>
          ))}
        </nav>
      </div>
      <main>
        <Problem text={fault ? sentenceOf(fault) : store.problem} />
        {!fault &&
          (state.view === "class" ? (
            <Class state={state} />
          ) : (
            <Question state={state} view={state.view} />
          ))}
      </main>
      <footer>
        <span>These are the games of seed {state.seed}. </span>
        <button type="button" onClick={rollOtherDice}>
          Roll other dice
        </button>
        <p>Monopoly is a trademark of Hasbro, which has no part in this page.</p>
      </footer>
      <UndoBar store={store} />
    </div>
  );
}

function Question({ state, view }: { state: State; view: keyof typeof PARTS }): JSX.Element {
  const [heading, Part] = PARTS[view];
  const source = sourceOf(state);
  const subject = JSON.stringify(source);
  // The box alone can always be read, so a field with a mistake stays there to be mended.
  const box = useCall<Rules>({ call: "rules", ask: { ...source, request: {} } }, subject);
  const ours = useCall<Rules>({ call: "rules", ask: askOf(state) }, subject);
  const mistakes = firstCauses(ours.mistakes);
  const rules = ours.latest ?? (mistakes.length > 0 ? box.value : undefined);
  const changed = told(
    view !== "rules" && Object.keys(houseRulesOf(state)).length > 0 && "your house rules",
    view !== "board" && Object.keys(editsOf(state)).length > 0 && "your own board",
  );
  return (
    <>
      <h2>{heading}</h2>
      <Table state={state} mistakes={mistakes} />
      <CarryOver state={state} />
      {changed.length > 0 && <p class="aside">With {listed(changed)}.</p>}
      <Problem text={box.mistakes.map(sentenceOf).join("\n")} />
      {/* It must outlast the change of box that it makes. */}
      {view === "board" && <OpenFile state={state} />}
      {rules && box.value && (
        <Part key={view} state={state} rules={rules} box={box.value} mistakes={mistakes} />
      )}
    </>
  );
}

const root = document.getElementById("page") as HTMLElement;
root.replaceChildren();
render(<Page />, root);
