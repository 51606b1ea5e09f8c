import type { JSX } from "preact";
import type { Rules, Space, Story, Turn } from "../engine/types";
import { useCall } from "../engine/useCall";
import { Board, type Marks } from "../parts/Board";
import { Slider, Switch, TextField } from "../parts/Fields";
import { Mistakes } from "../parts/Mistakes";
import { Token } from "../parts/Table";
import { askOf, isClassic, namesOf } from "../state/asks";
import { askOfGame, gameOf, hasBegun } from "../state/game";
import { wholeOf } from "../state/numbers";
import type { State } from "../state/schema";
import { change } from "../state/store";
import { counted, money, told } from "../words/figures";
import type { ViewProps } from "./props";

const set = (what: string, changes: Partial<State["watch"]>, continues = false): void =>
  change(what, ({ watch }) => Object.assign(watch, { turn: 0 }, changes), continues);

export function Watch({ state, rules, mistakes }: ViewProps): JSX.Element {
  const typed = wholeOf(state.watch.number);
  const isANumber = typed !== undefined && typed >= 0 && typed < 1e14;
  const [number, isOurs] = [isANumber ? typed : 0, state.watch.isOfOurGame && hasBegun(state)];
  const ask = isOurs ? askOfGame(state, rules) : askOf(state);
  const story = useCall<Story>({ call: "replay", ask, number });
  const seated = isOurs ? gameOf(state, rules).playing : namesOf(state).map((_, who) => who);
  const ofTheGame = [{ key: "position", problem: "it has a mistake, which is marked there" }];
  const wrong =
    mistakes.length > 0
      ? mistakes
      : isOurs && story.mistakes.length > 0
        ? ofTheGame
        : story.mistakes;
  return (
    <section class="card" aria-label="The game">
      <div class="line ends">
        <TextField
          isNumber
          label="Game number"
          value={state.watch.number}
          problem={isANumber ? undefined : "Give a whole number, from 0."}
          onChange={(number) => set("the game's number", { number }, true)}
        />
        <button
          type="button"
          onClick={() => set("going to the next game", { number: String(number + 1) })}
        >
          Next game
        </button>
      </div>
      {hasBegun(state) && (
        <Switch
          label="Play on from our game"
          isOn={isOurs}
          onChange={(isOfOurGame) => set("which game to watch", { isOfOurGame })}
        />
      )}
      {wrong.length > 0 && <Mistakes mistakes={wrong} rules={rules} view="watch" />}
      {story.value && isANumber && (
        <OneTurn state={state} rules={rules} story={story.value} seated={seated} />
      )}
    </section>
  );
}

interface Props {
  state: State;
  rules: Rules;
  story: Story;
  /** The page's number for each of the story's players. */
  seated: number[];
}

function OneTurn(props: Props): JSX.Element | null {
  const { state, rules, story, seated } = props;
  const [last, names] = [story.turns.length - 1, namesOf(state)];
  const number = Math.min(state.watch.turn, last);
  const turn = story.turns[number];
  if (!turn) return null;
  const { board, houses_per_hotel = 4 } = rules.settings;
  const mover = turn.players[(turn.player ?? 0) - 1];
  const marks = (_: Space, index: number): Marks => {
    const { owner: ownersNumber, houses = 0, is_mortgaged } = turn.spaces[index] ?? {};
    const owner = seated[(ownersNumber ?? 0) - 1];
    const tokens = seated.filter(
      (_, at) => turn.players[at]?.at === index && !turn.players[at].is_out,
    );
    const built =
      houses > houses_per_hotel ? ["hotel", "H"] : [counted(houses, "house"), "▪".repeat(houses)];
    const [note, brief] = is_mortgaged ? ["mortgaged", "M"] : houses > 0 ? built : [];
    const words = told(
      owner !== undefined && `owned by ${names[owner]}`,
      note,
      ...tokens.map((who) => `${names[who]} is here`),
    );
    return { owner, tokens, note, brief, words: words.join(", "), isPicked: mover?.at === index };
  };
  return (
    <>
      <Slider
        noun="turn"
        value={number}
        most={last}
        onChange={(turn) => set("stepping through the game", { turn }, true)}
      />
      <div class="beside wide">
        <Board label="The board" spaces={board} marks={marks}>
          <p class="turn">{number === 0 ? "Ready to start" : `Turn ${number} of ${last}`}</p>
          {mover && (
            <p>
              {names[seated[(turn.player ?? 0) - 1] ?? 0]} is{" "}
              {mover.is_out ? "out" : whereabouts(mover, rules)}.
            </p>
          )}
          {isClassic(state) && (
            <p class="aside brief">▪&nbsp;house, H&nbsp;hotel, M&nbsp;mortgaged</p>
          )}
        </Board>
        <div>
          <Standings {...props} turn={turn} isOver={number === last} />
          <div class="story" role="log" aria-label="What happened">
            {turn.lines.map((line, at) => (
              <p key={at}>{line}</p>
            ))}
          </div>
        </div>
      </div>
    </>
  );
}

const whereabouts = ({ at, is_in_jail }: Turn["players"][number], { settings }: Rules): string =>
  is_in_jail ? "in jail" : `on ${settings.board[at]?.name}`;

/** Junior is won on cash alone, so there the bars leave property out. */
function Standings({
  state,
  rules,
  story,
  seated,
  turn,
  isOver,
}: Props & { turn: Turn; isOver: boolean }): JSX.Element {
  const [names, measure] = [
    namesOf(state),
    isClassic(state) ? ("worth" as const) : ("cash" as const),
  ];
  const most = story.turns.reduce(
    (most, { players }) => Math.max(most, ...players.map((it) => it[measure])),
    1,
  );
  return (
    <ul class="standings" aria-label="The players">
      {turn.players.map((player, index) => {
        const who = seated[index] ?? 0;
        const status = told(
          isOver && story.winners.includes(index + 1) && "wins",
          player.is_out ? "out" : whereabouts(player, rules),
          measure === "worth" && !player.is_out && `${money(rules, player.worth)} with property`,
        );
        return (
          <li class={`player-${who}`} key={who}>
            <Token player={who} />
            <b>{names[who]}</b>
            <b>{money(rules, player.cash)}</b>
            <i style={{ width: `${player.is_out ? 0 : (100 * player[measure]) / most}%` }} />
            <small>{status.join(" · ")}</small>
          </li>
        );
      })}
    </ul>
  );
}
