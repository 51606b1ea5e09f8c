// The library as WebAssembly, in Node, against the command. WASM and SIMULATE name the two builds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "simulate-"));
const module = new WebAssembly.Module(readFileSync(process.env.WASM));
const simulate = (line) =>
  execFileSync(resolve(process.env.SIMULATE), line.split(" "), { cwd: folder, encoding: "utf8" });

function instance() {
  const { memory, buffer, length, call } = new WebAssembly.Instance(module).exports;
  const view = (which, size) => {
    const start = buffer(which, size);
    return new Uint8Array(memory.buffer, start, size);
  };
  return (name, fields = {}, data = new Uint8Array()) => {
    const text = new TextEncoder().encode(JSON.stringify({ call: name, ...fields }));
    [text, data].forEach((bytes, which) => view(which, bytes.length).set(bytes));
    call();
    const { value, error } = JSON.parse(new TextDecoder().decode(view(0, length(0))));
    if (error) throw new Error(error);
    return { value, data: view(1, length(1)).slice() };
  };
}

function play(game, request, more = {}) {
  const [page, worker] = [instance(), instance()];
  page("start", { game, request, workers: 2, ...more });
  for (let slice; (slice = page("next_slice")).value; ) {
    page("reply", { seconds: 0.01 }, worker("play", {}, slice.data).data);
  }
  return page;
}

const CASES = [
  ["monopoly", "monopoly", {}],
  ["monopoly --rules junior-europe", "monopoly", {}, { rules: "junior-europe" }],
  ["monopoly --strategy smart --timeline", "monopoly", { settings: { strategy: "smart" }, timeline: true }],
  ["higher-card", "higher-card", {}],
  ["classic --strategy expert", "classic", { settings: { strategy: "expert" } }],
  ["compare classic --vs salary=100", "classic", { question: "compare", options: { variants: [{ salary: 100 }] } }],
  ["sweep monopoly --vary salary=1,2", "monopoly", { question: "sweep", options: { axes: [[{ salary: 1 }, { salary: 2 }]] } }],
  ["balance monopoly --players 2", "monopoly", { question: "balance", settings: { players: 2 } }],
];

for (const [line, game, request, more] of CASES) {
  test(`${line} gives the command's table`, () => {
    const page = play(game, { ...request, games: 500, seed: 1 }, more);
    assert.equal(page("csv").value, simulate(`${line} --games 500 --seed 1 --out - --quiet`));
    assert.match(page("report").value, /^<!DOCTYPE html>/);
  });
}

test("files are handed over by name, and shards join across the two", () => {
  const files = { "house.toml": "board = 'board.csv'", "board.csv": "position,price\n1,3\n" };
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  const line = "monopoly --rules house.toml --games 999 --seed 1 --quiet";
  const page = play("monopoly", { games: 999, seed: 1, shard: [1, 2] }, { rules: "house.toml", files });
  writeFileSync(join(folder, "1"), page("save").data);
  simulate(`${line} --shard 2/2 --save 2`);
  const whole = simulate(`${line} --out -`);
  assert.equal(simulate("merge 1 2 --out - --quiet"), whole);
  const parts = ["2", "1"].map((name) => readFileSync(join(folder, name)));
  page("join", { lengths: parts.map((part) => part.length) }, Buffer.concat(parts));
  assert.equal(page("csv").value, whole);
});

test("with no seed there is a message, not a trap", () => {
  assert.throws(() => play("monopoly", {})("csv"), /seed: /);
});
