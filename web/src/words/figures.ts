/** Figures, as a family would say them. */

import type { Mistake, Row, Rules } from "../engine/types";

export const ORDER = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

export const grouped = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const inHundred = (row: Row | undefined): number => Math.round(100 * (row?.estimate ?? 0));

/** "41 games in 100", or for a rare thing "fewer than 1 game in 100". */
export function gamesInHundred(row: Row | undefined): string {
  const isRare = inHundred(row) === 0 && (row?.estimate ?? 0) > 0;
  return `${isRare ? "fewer than 1 game" : counted(inHundred(row), "game")} in 100`;
}

/** "goes first", of a seat that is numbered from 1. */
export const goes = (seat: number, players: number): string =>
  `goes ${seat === players ? "last" : ORDER[seat - 1]}`;

/** How long some turns take. Without the `seconds` of a turn, they stay turns. */
export function time(turns: number, seconds: number | undefined): string {
  if (!seconds) return counted(Math.round(turns), "turn");
  const minutes = (turns * seconds) / 60;
  if (minutes < 1) return counted(Math.round(minutes * 60), "second");
  return minutes < 120
    ? counted(Math.round(minutes), "minute")
    : counted(Math.round(minutes / 6) / 10, "hour");
}

/** An amount with the board's own sign. */
export function money({ settings: { currency, currency_after } }: Rules, amount: number): string {
  return currency_after ? `${grouped(amount)} ${currency}` : `${currency}${grouped(amount)}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What is wrong, as a sentence. */
export function sentenceOf({ problem }: Mistake): string {
  // A file's name keeps its case.
  const text = /^\S+\.\w/.test(problem) ? problem : capitalised(problem);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** The sentences that there are. */
export const told = (...all: (string | false | 0 | null | undefined)[]): string[] =>
  all.filter((it): it is string => Boolean(it));
