/** The whole report, and the files, link and command of a finished experiment. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Keepsake } from "../engine/types";
import { useCall } from "../engine/useCall";
import { link } from "../state/store";
import { Download } from "./Download";

/** Its contents are made only once it is opened. */
function Fold({ title, Contents }: { title: string; Contents(): JSX.Element | null }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <Contents />}
    </details>
  );
}

function Frame(): JSX.Element | null {
  const { value } = useCall<Keepsake>({ call: "take", what: "report" });
  return value ? <iframe title="The whole report" sandbox="" srcdoc={value.text} /> : null;
}

export const Report = (): JSX.Element => <Fold title="The whole report" Contents={Frame} />;

function Command(): JSX.Element | null {
  const { value } = useCall<Keepsake>({ call: "take", what: "command" });
  if (!value) return null;
  return (
    <>
      <p class="aside">
        With the <code>simulate</code> command installed, this gives the same table.
      </p>
      {value.name && (
        <div class="buttons">
          <Download
            label={`First save ${value.name}`}
            call={{ call: "take", what: "file_for_command" }}
          />
        </div>
      )}
      <pre>{value.text}</pre>
    </>
  );
}

interface Props {
  hasRules?: boolean;
  findsRules?: boolean;
}

export function TakeAway({ hasRules = true, findsRules }: Props): JSX.Element {
  const [note, setNote] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link());
      setNote("The link is copied. It opens this same answer.");
    } catch {
      setNote("Copy the address of this page. It opens this same answer.");
    }
  };
  const files = [
    ["csv", "Table (CSV)"],
    ["report", "Report"],
    ...(hasRules ? [["rules", "Rules file"]] : []),
    ...(findsRules ? [["found_rules", "Fair rules file"]] : []),
  ];
  return (
    <details>
      <summary>Take it away</summary>
      <div class="buttons">
        <button type="button" onClick={copy}>
          Copy the link
        </button>
        {files.map(([what, label = ""]) => (
          <Download key={what} label={label} call={{ call: "take", what }} />
        ))}
      </div>
      <p class="aside" role="status">
        {note}
      </p>
      <Fold title="As a command" Contents={Command} />
    </details>
  );
}
