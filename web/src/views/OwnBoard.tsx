/** Editing the board, and saving it. */

import type { JSX } from "preact";
import type { Space } from "../engine/types";
import { colourOf } from "../parts/Board";
import { Download } from "../parts/Download";
import { problemAt, TextField } from "../parts/Fields";
import { Mistakes } from "../parts/Mistakes";
import { askOf, editsOf, houseRulesOf } from "../state/asks";
import { changeContents, contentsOf, go } from "../state/store";
import { counted, sentenceOf } from "../words/figures";
import type { ViewProps } from "./props";

function rentLabel({ kind }: Space, level: number): string {
  if (kind === "utility") return `${level + 1} owned, × dice`;
  if (kind !== "property") return `${level + 1} owned`;
  return level === 0 ? "Rent" : level === 5 ? "Hotel" : counted(level, "house");
}

function SpaceFields({
  state,
  mistakes,
  space,
  index,
}: ViewProps & { space: Space; index: number }): JSX.Element {
  const { edits } = contentsOf(state);
  const set = (key: string, part: string, typed: string | string[]): void =>
    changeContents(
      `the ${part} of space ${index}`,
      ({ edits }) => Object.assign(edits, { [key]: typed }),
      true,
    );
  const single = (part: "name" | "price" | "rent", label: string): JSX.Element => {
    const [key, usual] = [`board.${index}.${part}`, String(space[part])];
    return (
      <TextField
        field={key}
        label={label}
        isNumber={part !== "name"}
        value={String(edits[key] ?? usual)}
        placeholder={usual}
        problem={problemAt(key, mistakes)}
        onChange={(typed) => set(key, part, typed)}
      />
    );
  };
  const key = `board.${index}.rents`;
  const edited = edits[key];
  const rents = Array.isArray(edited) ? edited : space.rents?.map(String);
  const rent = (typed: string, level: number, all: string[]): JSX.Element => (
    <TextField
      key={level}
      isNumber
      field={`${key}.${level}`}
      label={rentLabel(space, level)}
      value={typed}
      problem={problemAt(`${key}.${level}`, mistakes)}
      onChange={(typed) => set(key, "rents", all.with(level, typed))}
    />
  );
  return (
    <fieldset class="space" style={{ "--colour": colourOf(space) }}>
      <legend class="unseen">Space {index}</legend>
      {single("name", `Name, at position ${index}`)}
      {single("price", "Price")}
      {rents ? <div class="rents">{rents.map(rent)}</div> : single("rent", "Rent")}
    </fieldset>
  );
}

export function OwnBoard(props: ViewProps): JSX.Element {
  const { state, rules, box, mistakes } = props;
  const edits = editsOf(state);
  const ask = askOf(state, { settings: { ...edits, ...houseRulesOf(state) } });
  const clear = (): void =>
    changeContents("going back to the printed board", (it) => Object.assign(it, { edits: {} }));
  const isIdle = mistakes.length > 0;
  // Junior's rent follows its price, unless it is given.
  const shown = (space: Space, index: number): Space => ({
    ...space,
    rent: rules.settings.board[index]?.rent,
  });
  return (
    <section class="card" aria-labelledby="edit-the-board">
      <h3 id="edit-the-board">Or edit this one</h3>
      <div class="buttons">
        <button type="button" class="main" onClick={() => go("wins")}>
          Who wins on it?
        </button>
        <Download label="Save the board" isIdle={isIdle} call={{ call: "save", ask }} />
        <Download label="Download as a sheet" isIdle={isIdle} call={{ call: "sheet", ask }} />
        <button type="button" disabled={Object.keys(edits).length === 0} onClick={clear}>
          Back to the printed board
        </button>
      </div>
      <p class="aside">
        A saved board keeps your house rules too, and plays with any number of players. A sheet has
        only the spaces, to edit in a spreadsheet.
      </p>
      {box.settings.board.map(
        (space, index) =>
          space.price !== undefined && (
            <SpaceFields key={index} {...props} space={shown(space, index)} index={index} />
          ),
      )}
      {rules.doubts
        .filter((it) => it.key?.startsWith("board."))
        .map((it, at) => (
          <p class="offer" key={at}>
            {sentenceOf(it)}
          </p>
        ))}
      {isIdle && <Mistakes mistakes={mistakes} rules={rules} view="board" />}
    </section>
  );
}
