/** A few games whose answer is known. Some browsers have had vector instructions that miscount. */

import { players } from "./core";
import type { Answer, Mistake } from "./types";

/** Each game, a number of games of seed 1, and the turns that they take in all. */
const KNOWN = [
  ["monopoly", "junior", 1000, 38_557],
  ["classic", "classic", 200, 35_617],
] as const;

const WRONG = "this browser gets known games wrong, so no answer could be trusted. Try another one";

async function isRight([game, rules, games, turns]: (typeof KNOWN)[number]): Promise<boolean> {
  const ask = { game, rules, request: { games, seed: 1 } };
  const reply = await players[0]?.call<Answer>({
    call: "calculate",
    ask,
    metrics: ["length_mean"],
  });
  return Math.round(games * (reply?.value.scenarios[0]?.rows[0]?.estimate ?? 0)) === turns;
}

/** What is wrong with this browser, if anything is. */
export const faults: Promise<Mistake[]> = Promise.all(KNOWN.map(isRight)).then(
  (all) => (all.every(Boolean) ? [] : [{ problem: WRONG }]),
  (mistakes: Mistake[]) => mistakes,
);
