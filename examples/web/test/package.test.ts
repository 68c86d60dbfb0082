// The packed and installed module, in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { createEngine, RequestError, type Subject } from "carcassonne";
import { engine, native, playOut } from "./native.js";

const all = engine.request("hello").expansions;

for (const [name, expansions] of [
  ["random", []],
  ["random", all],
  ["greedy", ["lavender-fields"]],
  ["mcts:10", []],
] as [string, string[]][])
  test(`one seed gives the native game: ${name}, ${expansions.length} expansions`, () => {
    const requests: string[] = [];
    const replies: string[] = [];
    const ask = (request: object | string) => {
      const text = typeof request === "string" ? request : JSON.stringify(request);
      const reply = engine.send(text);
      assert.match(reply, /^{"ok":true/);
      requests.push(text);
      replies.push(reply);
      return JSON.parse(reply);
    };
    const seed = 2n ** 64n - 3n;
    ask(`{"op":"new","players":3,"seed":${seed},"expansions":${JSON.stringify(expansions)}}`);
    while (ask({ op: "view" }).phase !== "over") {
      ask({ op: "bot", name, seed: 5, apply: true });
      ask({ op: "hash" });
    }
    ask({ op: "save", text: true });
    assert.deepEqual(native(["serve"], requests.join("\n")).trimEnd().split("\n"), replies);
  });

test("playouts give the native scores", () => {
  const theirs = JSON.parse(native(["simulate", "--games", "200", "--seed", "4", "--json"]));
  const ours = engine.request("simulate", { players: 2, games: 200, seed: 4 }).result;
  assert.deepEqual([ours.mean_scores, ours.wins], [theirs.mean_scores, theirs.wins]);
});

test("a bad request throws, and the game goes on", () => {
  engine.request("new", { players: 2, seed: 1 });
  const before = engine.request("view");
  assert.throws(() => engine.request("load", { text: "{" }), RequestError);
  assert.throws(() => engine.request("new", { players: 2, expansions: ["rivér"] }), {
    message: /"rivér"/,
    code: "input",
  });
  assert.match(engine.send("[".repeat(100_000)), /^{"ok":false/);
  assert.match(engine.send(" ".repeat(17 << 20) + "{}"), /^{"ok":false/);
  assert.deepEqual(engine.request("view"), before);
});

test("the caller sets the limit of games, and each shuffled game has its own secret", async () => {
  const own = await createEngine();
  own.setGameLimit(2);
  const secrets = ["a", "b"].map((game) => {
    own.request("new", { game, players: 2, shuffle: true });
    return own.request("save", { game }).record?.["secret"];
  });
  assert.notEqual(secrets[0], secrets[1]);
  assert.throws(() => own.request("new", { game: "c", players: 2 }), { code: "limit" });
  assert.throws(() => own.setGameLimit(-1), RangeError);
});

const largeSeeds = [2n ** 53n, 2n ** 53n + 1n, 2n ** 64n - 1n];

for (const seed of largeSeeds)
  test(`the seed ${seed} keeps its draws, however it is given, saved and loaded`, () => {
    engine.send(`{"op":"new","players":2,"seed":${seed}}`);
    const { record = {} } = engine.request("save");
    assert.equal(record["seed"], String(seed));
    const expected = playOut();
    const text = `{"format":"carcassonne-game","version":1,"players":2,"seed":${seed},"turns":[]}`;
    for (const begin of [
      () => engine.request("new", { players: 2, seed }),
      () => engine.request("new", { players: 2, seed: String(seed) }),
      () => engine.request("load", { record: JSON.parse(JSON.stringify(record)) }),
      () => engine.request("load", { text }),
    ]) {
      begin();
      assert.equal(playOut(), expected);
    }
    assert.throws(() => engine.request("load", { record: JSON.parse(text) }), /may have rounded/);
    assert.throws(() => engine.request("new", { players: 2, seed: Number(seed) }), RequestError);
    const { result } = engine.request("simulate", { players: 2, games: 1, seed });
    assert.deepEqual(result["seeds"], [{ first: String(seed), count: 1 }]);
  });

test("features can be narrowed to the occupied ones", () => {
  engine.request("new", { players: 2, seed: 1 });
  assert.equal(engine.request("features").features.length, 4);
  assert.deepEqual(engine.request("features", { occupied: true }).features, []);
});

test("geometry and pictures", () => {
  engine.request("new", { players: 2, expansions: all });
  const cityAnchor = (rotation: 0 | 90) =>
    engine.request("geometry", { tile: "E", rotation }).segments[0]?.anchor ?? assert.fail();
  assert.ok(cityAnchor(0)[1] < 25 && cityAnchor(90)[0] > 75);
  const subjects: Subject[] = [
    {},
    { tile: "E" },
    { piece: "pig", player: 1 },
    { figure: "fairy" },
    { token: "honey" },
  ];
  for (const subject of subjects) assert.match(engine.request("svg", subject).svg, /^<svg /);
  assert.match(engine.request("svg", { caption: "<b>" }).svg, /&#60;b&#62;/);
  assert.throws(() => engine.request("svg", { piece: "pig", player: 2 }), /player/);
  assert.throws(() => engine.request("svg", { tile: "E", token: "honey" }), /unknown key "token"/);
});

test("the manual's example runs", async (context) => {
  const log = context.mock.method(console, "log", () => {});
  await import("./example.js");
  assert.ok(Math.min(...log.mock.calls[0]?.arguments[0]) > 20);
});

test("the module is under 600 KB gzipped", (context) => {
  const files = ["carcassonne.wasm", "carcassonne.js", "index.js"];
  const read = (file: string) => readFileSync(new URL(file, import.meta.resolve("carcassonne")));
  const bytes = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 600_000);
});
