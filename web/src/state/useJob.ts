/** An experiment, as a hook. It starts by itself, and is cancelled by any change. */

import { useEffect, useRef, useState } from "preact/hooks";
import { findingOf } from "../engine/answers";
import { Job, type Status } from "../engine/job";
import type { Ask } from "../engine/types";
import { checksum } from "./link";
import type { State } from "./schema";
import { note } from "./store";

/** Someone who is typing has not finished asking, in milliseconds. */
const PAUSE = 250;

/** What to play when Stop comes before a search has anything: enough for a rough answer. */
const HURRIED = { advise: { games: 50 }, balance: { games: 1_000, budget: 20_000 } };

export interface Playing extends Status {
  stop(): void;
  playInFull(): void;
}

/** Nothing is played while there is no `ask`. */
export function useJob(state: State, ask: Ask | undefined, metrics: string[]): Playing {
  const asked = JSON.stringify([ask ?? null, metrics]);
  const question = checksum(asked);
  const halt = state.halt?.question === question ? state.halt : null;
  // A job that notes its own halt has that answer already. Any other change of halt starts anew.
  const known = useRef({ halt: "", starts: 0 }).current;
  if (known.halt !== JSON.stringify(halt)) known.starts++;
  known.halt = JSON.stringify(halt);
  const key = `${known.starts} ${asked}`;
  const [status, setStatus] = useState<Status & { key: string }>();
  const job = useRef<Job | undefined>(undefined);

  useEffect(() => {
    if (!ask) return;
    const show = (status: Status): void => {
      const { answer, isOver, wasStopped, mistakes } = status;
      if (!isOver || !wasStopped || mistakes) {
        setStatus({ ...status, key });
      } else if (answer) {
        const budget = findingOf(answer, "search_stopped")?.figures.games ?? halt?.budget;
        const own = { question, games: answer.games, budget };
        known.halt = JSON.stringify(own);
        note((state) => Object.assign(state, { halt: own }));
        setStatus({ ...status, key });
      } else {
        const hurried = ask.request.question === "advise" ? HURRIED.advise : HURRIED.balance;
        known.halt = "";
        note((state) => Object.assign(state, { halt: { question, ...hurried } }));
      }
    };
    const limits = halt && { games: halt.games, budget: halt.budget?.toString() };
    const start = (): void => {
      job.current = new Job({ ...ask, request: { ...ask.request, ...limits } }, metrics, show);
    };
    const timer = setTimeout(start, job.current ? PAUSE : 0);
    return () => {
      clearTimeout(timer);
      job.current?.cancel();
      setStatus(undefined);
    };
  }, [key]);

  return {
    ...(status?.key === key ? status : { played: 0, done: 0 }),
    ...(halt && { wasStopped: true }),
    stop: () => job.current?.stop(),
    playInFull: () => note((state) => Object.assign(state, { halt: null })),
  };
}
