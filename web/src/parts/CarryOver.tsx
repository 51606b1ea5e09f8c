/** An offer to bring the house rules and the game of a similar box into one that has none. */

import type { JSX } from "preact";
import { houseRulesOf, sourceOf } from "../state/asks";
import { BOXES } from "../state/boxes";
import { hasBegun } from "../state/game";
import type { State } from "../state/schema";
import { changeContents, contentsOf } from "../state/store";
import { listed, told } from "../words/figures";

const hasHouseRules = (state: State): boolean => Object.keys(houseRulesOf(state)).length > 0;

export function CarryOver({ state }: { state: State }): JSX.Element | null {
  if (hasHouseRules(state) || hasBegun(state)) return null;
  for (const [box, { game, layout, label }] of Object.entries(BOXES)) {
    const there = { ...state, box: box as State["box"] };
    const fits = state.box !== "file" && BOXES[state.box].layout === layout;
    const hasAGame = fits && hasBegun(there);
    const things = listed(told(hasAGame && "game", hasHouseRules(there) && "house rules"));
    if (game !== sourceOf(state).game || !things) continue;
    const { houseRules, stopped } = structuredClone(contentsOf(there));
    const bring = (): void =>
      changeContents(`bringing your ${things} here`, (here) =>
        Object.assign(here, { houseRules }, hasAGame && { stopped }),
      );
    return (
      <p class="offer">
        <span>
          The box “{label}” still has your {things}.
        </span>
        <button type="button" onClick={bring}>
          Bring a copy here
        </button>
      </p>
    );
  }
  return null;
}
