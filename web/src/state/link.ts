/** The state as the end of a link: the number of its format, a dot, and gzip in base 64. */

import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { fromFirstFormat } from "./firstFormat";
import { State } from "./schema";

const FORMAT = 2;
/** Room for the largest rules file, and a board beside it. */
const MAX_BYTES = 8_000_000;

export function toLink(state: State): string {
  const bytes = gzipSync(strToU8(JSON.stringify(state)), { mtime: 0 });
  const text = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_");
  return `${FORMAT}.${text.replaceAll("=", "")}`;
}

/** The first format had no number. */
const formatOf = (link: string): number => Number(/^(\d+)\./.exec(link)?.[1] ?? 1);

export const isOfALaterPage = (link: string): boolean => formatOf(link) > FORMAT;

/** gzip ends with the CRC of its contents, and then their length. */
const crcIn = (gzip: Uint8Array): number =>
  new DataView(gzip.buffer, gzip.byteOffset).getUint32(gzip.length - 8, true);

export const checksum = (text: string): number => crcIn(gzipSync(strToU8(text), { level: 0 }));

/** Gives nothing if the link is damaged. */
export function fromLink(link: string): State | undefined {
  try {
    const base64 = link
      .replace(/^\d+\./, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = strToU8(atob(base64), true);
    const text = strFromU8(gunzipSync(bytes, { out: new Uint8Array(MAX_BYTES) }));
    if (checksum(text) !== crcIn(bytes)) return undefined;
    if (formatOf(link) === 1) return v.parse(State, fromFirstFormat(JSON.parse(text)));
    return formatOf(link) === FORMAT ? v.parse(State, JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}
