/** Opening a sheet or a rules file. What a sheet leaves unclear is asked, with a menu for each thing. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Mistake, Settings, UnknownWord } from "../engine/types";
import { Problem, Select } from "../parts/Fields";
import { editsOf } from "../state/asks";
import { type Explanations, putOnTheTable, read, rulesFileIn } from "../state/opening";
import type { State } from "../state/schema";
import { capitalised, sentenceOf, told } from "../words/figures";

const ENCODINGS = [
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["macintosh", "Western European, from an old Mac"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
] as const;

/** Words for those of the library's choices that do not speak for themselves. */
const MEANINGS: Record<string, string> = {
  kind: "Kind of space",
  house_cost: "Cost of a house",
  rent_set: "Rent with a whole colour",
  rent_1: "Rent with 1 house",
  rent_2: "Rent with 2 houses",
  rent_3: "Rent with 3 houses",
  rent_4: "Rent with 4 houses",
  rent_hotel: "Rent with a hotel",
  amount: "Tax or fare",
  percent: "Tax as a percentage",
  sends_to: "Where it sends you",
  "by name": "Go by each row's name",
  ignore: "Leave it out",
};

/** The files that were last chosen, and how far they have come. */
interface Attempt {
  files: File[];
  said: Explanations;
  /** Every word that has been asked about, so that an answer can be changed. */
  words: UnknownWord[];
  /** What is wrong, or once the files are open, what is doubtful. */
  remarks: Mistake[];
  /** The box on which they were first opened, so that a changed answer starts from that again. */
  over?: State;
  isOpen?: boolean;
}

/** The library speaks of a sheet as if a rules file came with it. */
function inTheWordsOfASheet({ key, file, column, problem }: Mistake): string {
  if (!file && key?.startsWith("board.")) return "first mend the field that is marked below";
  if (file?.endsWith(".toml")) return problem;
  if (column?.toLowerCase() === "preset") return "this does not name one box that the page knows";
  // A heading is understood with spaces too.
  return problem.replace(/`(\w+)`/g, (_, heading) => `“${heading.replaceAll("_", " ")}”`);
}

function placed(mistake: Mistake): string {
  const { file, row, column, remedy } = mistake;
  const place = told(
    file,
    row && `${file?.endsWith(".toml") ? "line" : "row"} ${row}`,
    column && `column “${column}”`,
  );
  const problem = inTheWordsOfASheet(mistake);
  const choices = remedy?.one_of && ` It can be: ${remedy.one_of.join(", ")}.`;
  return told(place.length > 0 && `${place.join(", ")}: `, sentenceOf({ problem }), choices).join(
    "",
  );
}

export function OpenFile({ state }: { state: State }): JSX.Element {
  const [attempt, setAttempt] = useState<Attempt>();
  // Someone may answer again before the files have been read. Only the last reading counts.
  const latest = useRef(attempt);
  const open = async (next: Attempt): Promise<void> => {
    latest.current = next;
    setAttempt(next);
    try {
      const over = next.over ?? state;
      const opened = await read(next.files, next.said, over);
      if (latest.current !== next) return;
      putOnTheTable((rulesFileIn(next.files) ?? next.files[0])?.name ?? "", opened);
      setAttempt({ ...next, over, remarks: opened.doubts, isOpen: true });
    } catch (cause) {
      if (latest.current !== next) return;
      const remarks: Mistake[] = Array.isArray(cause)
        ? cause
        : [{ problem: "the file could not be read" }];
      const isNew = ({ table, word }: UnknownWord) =>
        !next.words.some((it) => it.table === table && it.word === word);
      const words = [
        ...next.words,
        ...remarks.flatMap((it) => it.remedy?.explain ?? []).filter(isNew),
      ];
      setAttempt({ ...next, words, remarks, isOpen: false });
    }
  };
  const isPast =
    attempt?.isOpen && (state.box !== "file" || Object.keys(editsOf(state)).length > 0);
  const onFiles = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) open({ files, said: { settings: {} }, words: [], remarks: [] });
  };
  return (
    <section class="card" aria-labelledby="open-a-file">
      <h3 id="open-a-file">Open a file</h3>
      <label class="field">
        <span>
          A board that you saved here, a sheet saved as CSV, or a rules file with any sheet that it
          names.
        </span>
        <input type="file" multiple onChange={(event) => onFiles(event.currentTarget)} />
      </label>
      <p class="aside">
        A sheet needs only a row for each space to change, under the headings position, name, price
        and rent. The rest comes from its preset, which is the box above unless it names one.
      </p>
      {attempt && !isPast && (
        <Outcome
          attempt={attempt}
          retry={(said) => open({ ...attempt, said: { ...attempt.said, ...said } })}
        />
      )}
    </section>
  );
}

function Outcome({
  attempt,
  retry,
}: {
  attempt: Attempt;
  retry(said: Partial<Explanations>): void;
}): JSX.Element {
  const { files, said, remarks, isOpen } = attempt;
  // A rules file says for itself how its sheet is read.
  const [words, scale] = rulesFileIn(files)
    ? [[]]
    : [attempt.words, remarks.find((it) => it.remedy?.set_to)?.remedy?.set_to];
  const say = (settings: Settings): void => retry({ settings: { ...said.settings, ...settings } });
  const menu = ({ table, word, choices, likely, cells }: UnknownWord): JSX.Element | null => {
    const { [word]: meaning, ...others } = (said.settings[table] ?? {}) as Settings;
    const mean = (it: unknown): void =>
      say({ [table]: it === undefined ? others : { ...others, [word]: it } });
    const named = (it: unknown) =>
      [it, MEANINGS[String(it)] ?? capitalised([it].flat().join(", "))] as const;
    const options = [
      ...(likely && !choices.includes(String(likely)) ? [likely] : []),
      ...choices.filter((it) => it !== "preset"),
    ].map(named);
    const label = {
      columns: `The column “${word}”${cells ? ` (${cells})` : ""} holds`,
      kinds: `“${word}” is`,
      rents: `The rents of each ${word} are`,
    }[table];
    return options.length > 0 ? (
      <Select
        key={`${table} ${word}`}
        label={label}
        value={meaning}
        options={[[undefined, "Choose…"], ...options]}
        onChange={mean}
      />
    ) : null;
  };
  return (
    <>
      {isOpen ? (
        <p class="offer" role="status">
          {["It is open.", ...remarks.map(placed)].join("\n")}
        </p>
      ) : (
        <Problem text={remarks.map(placed).join("\n")} />
      )}
      <div class="numbers roomy">
        {(said.encoding || remarks.some((it) => it.remedy?.set?.endsWith("encoding"))) && (
          <Select<string | undefined>
            label="Its letters are"
            value={said.encoding}
            options={[[undefined, "Choose…"], ...ENCODINGS]}
            onChange={(encoding) => retry({ encoding })}
          />
        )}
        {words.map(menu)}
      </div>
      {scale && (
        <button type="button" class="main" onClick={() => say({ [scale[0]]: scale[1] })}>
          Multiply the cash and the salary by {scale[1]}
        </button>
      )}
    </>
  );
}
