/** A button that saves a file which the library writes. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { conductor } from "../engine/core";
import type { Keepsake, Mistake } from "../engine/types";
import { sentenceOf } from "../words/figures";
import { Problem } from "./Fields";

interface Props {
  label: string;
  call: object;
  isIdle?: boolean;
}

export function Download({ label, call, isIdle }: Props): JSX.Element {
  const [mistakes, setMistakes] = useState<Mistake[]>([]);
  const save = ({ name, text }: Keepsake): void => {
    // Without this mark, a spreadsheet program may garble a name such as Zoë.
    const mark = "ask" in call && name.endsWith(".csv") ? "\ufeff" : "";
    const href = URL.createObjectURL(new Blob([mark + text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    setMistakes([]);
  };
  const onClick = () =>
    conductor.call<Keepsake>(call).then(({ value }) => save(value), setMistakes);
  return (
    <>
      <button type="button" disabled={isIdle} onClick={onClick}>
        {label}
      </button>
      <Problem text={mistakes.map(sentenceOf).join("\n")} />
    </>
  );
}
