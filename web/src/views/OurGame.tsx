/** Setting up a stopped game by tapping the board. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mistake, Rules, Space } from "../engine/types";
import { useCall } from "../engine/useCall";
import { Board, type Marks } from "../parts/Board";
import { idOf, Problem, Segments } from "../parts/Fields";
import { Token } from "../parts/Table";
import { isClassic } from "../state/asks";
import { hasSpace } from "../state/boxes";
import { askOfGame, type GameInPlay, gameOf, HOTEL, spacesOf } from "../state/game";
import { firstCauses } from "../state/places";
import { TAPS, type Tool } from "../state/taps";
import { counted, listed, sentenceOf, told } from "../words/figures";
import { Advice } from "./Advice";
import { Purses } from "./Purses";
import type { ViewProps } from "./props";

const TOOLS: Record<Tool, string> = {
  own: "Owns",
  stand: "Stands on",
  build: "Houses",
  mortgage: "Mortgages",
};

function hint(tool: Tool, name: string, rules: Rules): string {
  const inJail = hasSpace(rules, "go to jail") ? " For someone in jail, tap Go To Jail." : "";
  return {
    own: `Tap each property that ${name} owns. Tap again to give it back.`,
    stand: `Tap the space where ${name} stands.${inJail}`,
    build: `Each tap adds a house, and keeps the colour even. After ${rules.settings.houses_per_hotel} comes a hotel, and then none.`,
    mortgage: "Tap each property that is mortgaged.",
  }[tool];
}

/** The library numbers only the players who are still in, and lists their buildings in order. */
function located(
  mistake: Mistake,
  game: GameInPlay,
  { settings }: Rules,
): Mistake & { spaces?: number[] } {
  const [setting, place, part, site] = mistake.key?.split(".") ?? [];
  const who = game.playing[Number(place)];
  if (setting !== "position" || who === undefined) return mistake;
  if (part !== "buildings") return { ...mistake, key: `position.${who}.${part}` };
  const built = spacesOf(game, who, (deed) => deed.houses > 0);
  const stock = `the box has only ${settings.houses} houses and ${settings.hotels} hotels`;
  return site === undefined
    ? { key: "position", spaces: built, problem: `${stock}, and a colour is built on evenly` }
    : { ...mistake, key: "position", spaces: built.slice(Number(site), Number(site) + 1) };
}

export function OurGame(props: ViewProps): JSX.Element {
  const { state, rules } = props;
  const [game, spaces] = [gameOf(state, rules), rules.settings.board];
  const { names, playing, deeds, tokens } = game;
  const [picked, setPlayer] = useState(0);
  const [pickedTool, setTool] = useState<Tool>("own");
  const [refused, setRefused] = useState<{
    reason?: string;
    space: number;
    state: object;
    tool: Tool;
  }>();
  const tools = (Object.keys(TOOLS) as Tool[]).slice(0, isClassic(state) ? 4 : 2);
  const who = playing.includes(picked) ? picked : (playing[0] ?? 0);
  const tool = tools.includes(pickedTool) ? pickedTool : "own";
  const checked = useCall({ call: "rules", ask: askOfGame(state, rules) });
  const ofTheGame = firstCauses(checked.mistakes)
    .filter(({ key }) => /^(position|pot)\b/.test(key ?? ""))
    .map((it) => located(it, game, rules));
  const tooFew =
    playing.length < 2
      ? [{ key: "players", problem: "at least two players must still be in the game" }]
      : [];
  const mistakes = [...props.mistakes, ...(tooFew.length > 0 ? tooFew : ofTheGame)];
  const refusal =
    refused?.reason && refused.state === state && refused.tool === tool ? refused : undefined;
  const ofTheBoard = ofTheGame.filter((it) => it.spaces);

  const marks = (space: Space, index: number): Marks => {
    const deed = deeds[index];
    const here = playing.filter((it) => tokens[it]?.at === index);
    const built = deed?.houses && (deed.houses === HOTEL ? "hotel" : counted(deed.houses, "house"));
    const note = told(built, deed?.isMortgaged && "mortgaged").join(", ");
    const isOfUse = {
      own: space.price !== undefined,
      stand: true,
      build: deed && space.house !== undefined,
      mortgage: deed,
    };
    const isWrong = refusal?.space === index || ofTheBoard.some((it) => it.spaces?.includes(index));
    return {
      owner: deed?.owner,
      tokens: here,
      note,
      words: told(
        deed && `owned by ${names[deed.owner]}`,
        note,
        ...here.map((it) => `${names[it]} is here`),
      ).join(", "),
      isIdle: !isOfUse[tool] && !isWrong,
      isWrong,
    };
  };
  const isEmpty = spaces.every((space, index) => marks(space, index).isIdle);
  const tap = (space: number): void =>
    setRefused({ reason: TAPS[tool]({ game, rules, who, space }), space, state, tool });
  const problem = refusal?.reason ?? ofTheBoard.map(sentenceOf)[0];

  return (
    <>
      <section class="card setup" aria-labelledby="the-board">
        <h3 id="the-board">1. The board</h3>
        <div class="tools" id={idOf("position")} tabIndex={-1}>
          <fieldset class="who" disabled={tool === "build" || tool === "mortgage"}>
            <legend class="unseen">Whose things to enter</legend>
            {playing.map((index) => (
              <label key={index}>
                <input
                  type="radio"
                  name="who"
                  checked={index === who}
                  onChange={() => setPlayer(index)}
                />
                <span>
                  <Token player={index} />
                  <span>{names[index]}</span>
                </span>
              </label>
            ))}
          </fieldset>
          <Segments
            label="What a tap does"
            value={tool}
            options={tools.map((it) => [it, TOOLS[it]] as const)}
            onChange={setTool}
          />
          <div class="hint">
            <Problem text={problem} />
            {!problem && (
              <p>
                {isEmpty
                  ? "First give someone a property, under Owns."
                  : hint(tool, names[who] ?? "", rules)}
              </p>
            )}
          </div>
        </div>
        {game.freed.length > 0 && (
          <p class="offer" role="status">
            The bank has {listed(game.freed.map((it) => spaces[it]?.name ?? ""))}, whose owner is no
            longer playing.
          </p>
        )}
        <Board needsNames label="The board" spaces={spaces} marks={marks} onTap={tap} />
      </section>
      <Purses {...props} game={game} mistakes={mistakes} />
      <Advice {...props} game={game} mistakes={mistakes} />
    </>
  );
}
