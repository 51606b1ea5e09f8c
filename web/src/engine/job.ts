/** An experiment under way: slices go from the conductor to the players, and back. */

import { conductor, players } from "./core";
import type { Answer, Ask, Mistake } from "./types";

/** The least wait between two looks at the answer so far, in milliseconds. */
const FIRST_LOOK = 100;
const NEXT_LOOK = 300;
/** Fewer games are not worth showing. Nor would they repeat a search for advice, in a link. */
const LEAST_GAMES = 320;
/** The part of the bar that a search fills. */
const SEARCH_SHARE = 0.8;
/** A search with no forecast is taken to be half played after this many games. */
const USUAL_HALF = 10_000;

export interface Status {
  answer?: Answer;
  mistakes?: Mistake[];
  played: number;
  /** How much is done, from 0 to 1. It never goes back. */
  done: number;
  isSearching?: boolean;
  isOver?: boolean;
  wasStopped?: boolean;
}

interface Slices {
  lengths: number[];
  played: number;
  expected: number | null;
  isSearching: boolean;
  isOver: boolean;
  /** Whether it was stopped before it had anything to show. */
  isEmpty: boolean;
}

export class Job {
  private status: Status = { played: 0, done: 0 };
  /** Once it is over or cancelled, the conductor may be busy with another. */
  private isLive = true;
  private isCancelled = false;
  private hasSearched = false;

  constructor(
    ask: Ask,
    private readonly metrics: string[],
    private readonly show: (status: Status) => void,
  ) {
    this.step({ call: "start", ask, workers: players.length });
    setTimeout(() => this.look(), FIRST_LOOK);
  }

  /** Keeps the best so far. If there is none, it ends with no answer. */
  stop(): void {
    if (!this.isLive) return;
    this.update({ wasStopped: true });
    this.stopIfReady();
  }

  cancel(): void {
    this.isLive = false;
    this.isCancelled = true;
  }

  private stopIfReady(): void {
    const { wasStopped, isSearching, answer } = this.status;
    if (wasStopped && (isSearching || answer)) this.step({ call: "stop" });
  }

  private update(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    if (!this.isCancelled) this.show(this.status);
  }

  private fail(mistakes: Mistake[]): void {
    this.isLive = false;
    this.update({ mistakes, answer: undefined, isOver: true });
  }

  private async step(fields: object, reply?: Uint8Array): Promise<void> {
    try {
      const { value, data } = await conductor.call<Slices>(fields, reply);
      if (!this.isLive) return;
      this.noteProgress(value);
      let start = 0;
      for (const length of value.lengths) {
        this.play(data.slice(start, start + length));
        start += length;
      }
      if (value.isOver) {
        this.isLive = false;
        const answer = value.isEmpty ? undefined : (await this.answer()).value;
        this.update({ answer: answer ?? undefined, isOver: true });
      }
    } catch (mistakes) {
      this.fail(mistakes as Mistake[]);
    }
  }

  private noteProgress({ played, expected, isSearching }: Slices): void {
    this.hasSearched ||= isSearching;
    const part = played / (expected || played + USUAL_HALF);
    const before = this.hasSearched ? SEARCH_SHARE : 0;
    // A search begins with its smallest trials, which are slow for their games.
    const done = isSearching ? Math.sqrt(part) * SEARCH_SHARE : before + part * (1 - before);
    Object.assign(this.status, { played, isSearching, done: Math.max(done, this.status.done) });
  }

  private async play(slice: Uint8Array): Promise<void> {
    const idlest = players.reduce((best, next) => (next.load < best.load ? next : best));
    try {
      const { data, seconds } = await idlest.call({ call: "play" }, slice);
      if (this.isLive) this.step({ call: "reply", seconds }, data);
    } catch (mistakes) {
      if (this.isLive) this.fail(mistakes as Mistake[]);
    }
  }

  private answer() {
    return conductor.call<Answer | null>({ call: "answer", metrics: this.metrics });
  }

  /** Shows the answer so far. That takes time from play, so a slow look is made less often. */
  private async look(): Promise<void> {
    if (!this.isLive) return;
    const reply = await this.answer().catch(() => undefined);
    if (!this.isLive) return;
    const answer = reply?.value && reply.value.games >= LEAST_GAMES ? reply.value : undefined;
    this.update({ answer });
    this.stopIfReady();
    const wait = Math.max(answer ? NEXT_LOOK : FIRST_LOOK, 20_000 * (reply?.seconds ?? 0));
    setTimeout(() => this.look(), wait);
  }
}
