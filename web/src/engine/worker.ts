/** A worker. It is sent the compiled library, and then answers each call to it. */

import type { Call } from "./types";

interface Library {
  memory: WebAssembly.Memory;
  buffer(which: number, length: number): number;
  length(which: number): number;
  call(): void;
}

let module: WebAssembly.Module;
let library: Library | undefined;

function answer({ fields, data }: Call): object {
  library ??= new WebAssembly.Instance(module).exports as unknown as Library;
  const { memory, buffer, length, call } = library;
  const view = (which: number, size: number): Uint8Array => {
    // Making room may move the memory, so that comes first.
    const start = buffer(which, size) >>> 0;
    return new Uint8Array(memory.buffer, start, size);
  };
  const text = new TextEncoder().encode(JSON.stringify(fields));
  view(0, text.length).set(text);
  view(1, data.length).set(data);
  const started = performance.now();
  call();
  const seconds = (performance.now() - started) / 1000;
  const reply: object = JSON.parse(new TextDecoder().decode(view(0, length(0))));
  return { ...reply, data: view(1, length(1)).slice(), seconds };
}

self.onmessage = ({ data }: MessageEvent<Call | WebAssembly.Module>): void => {
  if (data instanceof WebAssembly.Module) {
    module = data;
    return;
  }
  try {
    postMessage(answer(data));
  } catch (cause) {
    library = undefined;
    postMessage({ mistakes: [{ problem: `the games stopped unexpectedly (${cause})` }] });
  }
};
