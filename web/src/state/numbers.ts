/** Numbers as people type them, for the fields that the library does not read itself. */

const GROUPED = /^-?[1-9]\d{0,2}([, ]\d{3})+$/;

/** Reads `100`, `$100`, `-£50`, `1,000`, `7.5` or `7,5`. */
export function numberOf(typed: string): number | undefined {
  const text = oneAmount(typed)
    .replace(/\p{Sc}/gu, "")
    .replace("−", "-")
    .trim();
  // This is one in some countries, and a thousand in others.
  if (/^-?[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  const plain = GROUPED.test(text) ? text.replace(/[, ]/g, "") : text.replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

export function wholeOf(typed: string): number | undefined {
  const number = numberOf(typed);
  return Number.isSafeInteger(number) ? number : undefined;
}

/** A time, in whatever unit its field has. */
export function timeOf(typed: string): number | undefined {
  const number = numberOf(typed);
  return number !== undefined && number >= 0.01 && number <= 10_000 ? number : undefined;
}

/** An amount for the library, which would read 50,100,150 as fifty million. Spaced out, it is refused. */
export function oneAmount(typed: string): string {
  return /\d(,[1-9]\d\d){2,}\D*$/.test(typed) ? typed.replaceAll(",", ", ") : typed;
}
