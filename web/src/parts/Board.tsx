/** The board. On a wide screen it is a ring; on a phone, one whose names matter is a list. */

import type { ComponentChildren, JSX } from "preact";
import type { Space } from "../engine/types";
import { told } from "../words/figures";
import { Token } from "./Table";

const COLOURS: Record<string, string> = {
  brown: "#8a5634",
  purple: "#7b4397",
  "light blue": "#a6dcf5",
  pink: "#dc4a9e",
  orange: "#f5922a",
  red: "#e2262e",
  yellow: "#fbe32a",
  green: "#23a457",
  "dark blue": "#1268b8",
  blue: "#1268b8",
};

const SIGNS: Record<string, string> = {
  go: "GO",
  chance: "?",
  "community chest": "?",
  jail: "Jail",
  "go to jail": "→",
  "free parking": "P",
  tax: "Tax",
  railroad: "RR",
  utility: "U",
};

export function colourOf({ colour }: Space): string {
  if (!colour) return "transparent";
  const hue = [...colour].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return Object.hasOwn(COLOURS, colour) ? String(COLOURS[colour]) : `hsl(${hue} 60% 55%)`;
}

/** What to show on a space. Players are numbered from 0. */
export interface Marks {
  owner?: number;
  tokens?: number[];
  note?: string;
  /** The note, for a tile that is too small for words. */
  brief?: string;
  /** How strongly it is shaded, from 0 to 6. */
  heat?: number;
  /** All this in words. */
  words?: string;
  isIdle?: boolean;
  isWrong?: boolean;
  isPicked?: boolean;
}

interface Props {
  spaces: Space[];
  marks(space: Space, index: number): Marks;
  onTap?(index: number): void;
  /** Whether it becomes a list where a ring would have no room for names. */
  needsNames?: boolean;
  label: string;
  children?: ComponentChildren;
}

/** The row and the column of a space. GO is at the bottom right, and play goes clockwise. */
function place(index: number, side: number): [number, number] {
  const [edge, step] = [Math.floor(index / side), index % side];
  const [near, far] = [1 + step, side + 1 - step];
  if (edge < 2) return edge === 0 ? [side + 1, far] : [far, 1];
  return edge === 2 ? [1, near] : [near, side + 1];
}

export function Board({ spaces, marks, onTap, needsNames, label, children }: Props): JSX.Element {
  const side = Math.ceil(spaces.length / 4);
  const tile = (space: Space, index: number): JSX.Element => {
    const {
      owner,
      tokens = [],
      note,
      brief,
      heat,
      words,
      isIdle,
      isWrong,
      isPicked,
    } = marks(space, index);
    const [row, column] = place(index, side);
    const classes = told(
      "tile",
      heat && `heat-${heat}`,
      owner !== undefined && `owned player-${owner}`,
      isWrong && "wrong",
      isPicked && "picked",
    );
    const shared = {
      class: classes.join(" "),
      style: { "--row": row, "--column": column, "--colour": colourOf(space) },
    };
    const name = words ? `${space.name}, ${words}` : space.name;
    const contents = (
      <>
        <span class="name" aria-hidden="true">
          {space.name}
        </span>
        {!space.colour && !note && (
          <span class="sign" aria-hidden="true">
            {SIGNS[space.kind] ?? "·"}
          </span>
        )}
        {note && (
          <span class="note" aria-hidden="true">
            <span class="full">{note}</span>
            <span class="brief">{brief ?? note}</span>
          </span>
        )}
        <span class={tokens.length > 2 ? "tokens crowd" : "tokens"}>
          {tokens.map((player) => (
            <Token key={player} player={player} />
          ))}
        </span>
        {owner !== undefined && (
          <b class="owner" aria-hidden="true">
            {owner + 1}
          </b>
        )}
      </>
    );
    if (!onTap)
      return (
        <div key={index} {...shared} role="img" aria-label={name} title={name}>
          {contents}
        </div>
      );
    return (
      <button key={index} {...shared} type="button" disabled={isIdle} onClick={() => onTap(index)}>
        <span class="unseen">{name}</span>
        {contents}
      </button>
    );
  };
  return (
    <section class="board" aria-label={label}>
      <div class={needsNames ? "ring tapped" : "ring"} style={{ "--across": side + 1 }}>
        {spaces.map(tile)}
        {children && <div class="middle">{children}</div>}
      </div>
    </section>
  );
}
