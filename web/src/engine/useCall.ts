/** A call that is answered at once, as a hook. */

import { useEffect, useState } from "preact/hooks";
import { conductor } from "./core";
import type { Mistake } from "./types";

export interface Called<T> {
  /** It always belongs to the call as it now stands. */
  value?: T;
  /** The last value that it had, for fields that must stay on the screen while they are mended. */
  latest?: T;
  /** Those of the last call that was answered, so that they do not flicker while someone types. */
  mistakes: Mistake[];
}

/** Nothing is kept from a call that had another `subject`, such as another box. */
export function useCall<T>(fields: object, subject = ""): Called<T> {
  const key = JSON.stringify(fields);
  type Kept = Called<T> & { key?: string; subject?: string };
  const [called, setCalled] = useState<Kept>({ mistakes: [] });
  useEffect(() => {
    conductor.call<T>(JSON.parse(key)).then(
      ({ value }) => setCalled({ key, subject, value, latest: value, mistakes: [] }),
      (mistakes: Mistake[]) =>
        setCalled((was) => {
          const latest = was.subject === subject ? was.latest : undefined;
          return { key, subject, latest, mistakes };
        }),
    );
  }, [key, subject]);
  if (called.subject !== subject) return { mistakes: [] };
  return called.key === key ? called : { latest: called.latest, mistakes: called.mistakes };
}
