/** The library, as hooks. What they give always belongs to the question as it now stands. */

import { useEffect, useRef, useState } from "preact/hooks";
import { conductor } from "./core";
import { Job, type Status } from "./job";
import type { Ask, Mistake } from "./types";

/** Someone who is typing has not finished asking, in milliseconds. */
const PAUSE = 250;

export interface Called<T> {
  value?: T;
  mistake?: Mistake;
  /** The last value that it had, for fields that must stay on the screen while they are mended. */
  latest?: T;
}

/** A call that is answered at once. */
export function useCall<T>(fields: object): Called<T> {
  const key = JSON.stringify(fields);
  const [called, setCalled] = useState<Called<T> & { key?: string }>({});
  useEffect(() => {
    conductor.call<T>(JSON.parse(key)).then(
      ({ value }) => setCalled({ key, value, latest: value }),
      (mistake: Mistake) => setCalled(({ latest }) => ({ key, mistake, latest })),
    );
  }, [key]);
  return called.key === key ? called : { latest: called.latest };
}

export interface Playing extends Status {
  stop(): void;
  again(): void;
}

/** An experiment, which starts by itself and is cancelled by any change. */
export function useJob(ask: Ask, metrics: string[]): Playing {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([ask, metrics, attempt]);
  const [status, setStatus] = useState<Status & { key: string }>();
  const job = useRef<Job | undefined>(undefined);
  useEffect(() => {
    const [ask, metrics] = JSON.parse(key) as [Ask, string[]];
    const start = (): void => {
      job.current = new Job(ask, metrics, (status) => setStatus({ ...status, key }));
    };
    const timer = setTimeout(start, job.current ? PAUSE : 0);
    return () => {
      clearTimeout(timer);
      job.current?.cancel();
      setStatus(undefined);
    };
  }, [key]);
  return {
    ...(status?.key === key ? status : { played: 0, expected: null, isOver: false }),
    stop: () => job.current?.stop(),
    again: () => setAttempt(attempt + 1),
  };
}
