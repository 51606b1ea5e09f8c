/** Labelled inputs. A mistake is shown at its field. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Mistake } from "../engine/types";
import { sentenceOf } from "../words/figures";

/** What is wrong with the setting that has this key, or with any of its parts. */
export function problemAt(field: string, mistakes: Mistake[]): string | undefined {
  const mistake = mistakes.find(({ key }) => `${key}.`.startsWith(`${field}.`));
  return mistake && sentenceOf(mistake);
}

/** The id of the input for a setting, so that a message can lead to it. */
export const idOf = (field: string): string => `field-${field}`;

function useFieldId(field: string | undefined): string {
  const id = useId();
  return field ? idOf(field) : id;
}

export function Problem({
  id,
  text,
}: {
  id?: string;
  text: string | undefined;
}): JSX.Element | null {
  return text ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** The key of its setting. */
  field?: string;
  placeholder?: string;
  /** What it means to leave it as it is. */
  hint?: string;
  problem?: string;
  isNumber?: boolean;
  /** Whether what is around it says what it is for, so that only a screen reader needs the label. */
  isPlain?: boolean;
}

export function TextField(props: TextProps): JSX.Element {
  const id = useFieldId(props.field);
  return (
    <div class="field">
      <label for={id} class={props.isPlain ? "unseen" : ""}>
        {props.label}
      </label>
      <input
        id={id}
        type="text"
        inputMode={props.isNumber ? "decimal" : "text"}
        autoComplete="off"
        value={props.value}
        placeholder={props.placeholder}
        aria-invalid={Boolean(props.problem)}
        aria-describedby={props.problem && `${id}-problem`}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      <Problem id={`${id}-problem`} text={props.problem} />
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange(value: T): void;
  isPlain?: boolean;
  isFixed?: boolean;
  field?: string;
  problem?: string;
}

export function Select<T>({
  label,
  value,
  options,
  onChange,
  isPlain,
  isFixed,
  field,
  problem,
}: ChoiceProps<T>): JSX.Element {
  const id = useFieldId(field);
  const picked = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <div class="field">
      <label for={id} class={isPlain ? "unseen" : ""}>
        {label}
      </label>
      <select
        id={id}
        disabled={isFixed}
        aria-invalid={Boolean(problem)}
        value={options.findIndex(([it]) => it === value)}
        onChange={(event) => picked(event.currentTarget.selectedIndex)}
      >
        {options.map(([, words], index) => (
          <option key={index} value={index}>
            {words}
          </option>
        ))}
      </select>
      <Problem text={problem} />
    </div>
  );
}

/** A few options, all on show. */
export function Segments<const T>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <fieldset class="segments">
      <legend class="unseen">{label}</legend>
      {options.map(([option, words]) => (
        <label key={words}>
          <input
            type="radio"
            name={id}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{words}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
  note?: string;
  field?: string;
  problem?: string;
}

export function Switch({ label, isOn, onChange, note, field, problem }: SwitchProps): JSX.Element {
  return (
    <div>
      <label class="switch">
        <input
          id={field && idOf(field)}
          type="checkbox"
          checked={isOn}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span>
          {label} {note && <small>{note}</small>}
        </span>
      </label>
      <Problem text={problem} />
    </div>
  );
}

interface SliderProps {
  /** What one step is, such as "turn". */
  noun: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

export function Slider({ noun, value, most, onChange }: SliderProps): JSX.Element {
  const step = (by: number): void => onChange(Math.min(Math.max(value + by, 0), most));
  return (
    <div class="slider">
      <button
        type="button"
        aria-label={`Previous ${noun}`}
        disabled={value === 0}
        onClick={() => step(-1)}
      >
        ‹
      </button>
      <input
        type="range"
        aria-label={noun}
        min={0}
        max={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <button type="button" class="main" onClick={() => step(1)}>
        Next {noun} ›
      </button>
    </div>
  );
}
