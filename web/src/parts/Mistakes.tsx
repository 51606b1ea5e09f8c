/** What must be mended before there can be an answer, with a way to each field. */

import type { JSX } from "preact";
import type { Mistake, Rules } from "../engine/types";
import { type Place, placeOf, TABS } from "../state/places";
import type { View } from "../state/schema";
import { go } from "../state/store";
import { sentenceOf } from "../words/figures";
import { idOf } from "./Fields";

/** A part takes a moment to appear. It is looked for so many times, so many milliseconds apart. */
const [LOOKS, PAUSE] = [40, 50];

function showField(field: string, looks = LOOKS): void {
  const input = document.getElementById(idOf(field));
  if (!input) {
    if (looks > 0) setTimeout(() => showField(field, looks - 1), PAUSE);
    return;
  }
  input.closest("details")?.setAttribute("open", "");
  input.scrollIntoView({ block: "center" });
  input.focus();
}

function goTo({ view, field }: Place): void {
  if (view) go(view);
  showField(field);
}

interface Props {
  mistakes: Mistake[];
  rules?: Rules;
  view: View;
}

export function Mistakes({ mistakes, rules, view }: Props): JSX.Element {
  const line = (mistake: Mistake, index: number): JSX.Element => {
    const place = rules && placeOf(mistake, rules);
    const elsewhere = place?.view && place.view !== view ? `, under “${TABS[place.view]}”` : "";
    return (
      <li key={index}>
        {place && (
          <button type="button" class="link" onClick={() => goTo(place)}>
            {place.label}
            {elsewhere}
          </button>
        )}{" "}
        {sentenceOf(mistake)}
      </li>
    );
  };
  return (
    <div class="problem mistakes">
      There is no answer until this is mended:
      <ul>{mistakes.map(line)}</ul>
    </div>
  );
}
