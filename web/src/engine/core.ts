/** The library, in workers. The page's own thread never runs it, and so never freezes. */

import type { Call, Mistake, Reply } from "./types";

/** The worker's source, which `bundle.js` fills in. */
declare const WORKER: string;

const MAX_PLAYERS = 16;

async function compiled(): Promise<WebAssembly.Module> {
  const text = atob(document.getElementById("library")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unzipped).arrayBuffer());
}

const library = compiled();
// From a file on disk, only a classic worker made from a blob can start.
const source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

const TOO_OLD = "this browser is too old to play the games, or the file is damaged";
const FAILED = "the browser has stopped the games, perhaps for lack of memory. Reload the page";

/** One copy of the library. It answers calls in the order in which they were made. */
export class Core {
  private readonly waiting: ((reply: Partial<Reply<never>>) => void)[] = [];
  private failure?: Mistake;
  private readonly worker = library
    .then((module) => {
      const worker = new Worker(source);
      worker.onmessage = ({ data }) => this.waiting.shift()?.(data);
      worker.onerror = worker.onmessageerror = () => this.fail(FAILED);
      worker.postMessage(module);
      return worker;
    })
    .catch(() => this.fail(TOO_OLD));

  /** How many calls it has yet to answer. */
  get load(): number {
    return this.waiting.length;
  }

  /** A refusal is thrown as a list of `Mistake`s. */
  async call<T>(fields: object, data: Uint8Array = new Uint8Array()): Promise<Reply<T>> {
    if (this.failure) throw [this.failure];
    const reply = await new Promise<Partial<Reply<T>>>((resolve) => {
      this.waiting.push(resolve);
      this.worker.then((worker) => worker?.postMessage({ fields, data } satisfies Call));
    });
    if (reply.mistakes) throw reply.mistakes;
    return reply as Reply<T>;
  }

  private fail(problem: string): undefined {
    this.failure = { problem };
    for (const answer of this.waiting.splice(0)) answer({ mistakes: [this.failure] });
  }
}

/** It holds the experiment, hands out its slices, and answers everything else. */
export const conductor = new Core();

export const players = Array.from(
  { length: Math.min(navigator.hardwareConcurrency || 2, MAX_PLAYERS) },
  () => new Core(),
);
