// The server as its own process on loopback, with mirrors as its clients.
import assert from "node:assert/strict";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createEngine, type Move } from "carcassonne";
import { Mirror } from "../src/mirror.js";
import { Store } from "../src/store.js";

const engine = await createEngine();
const names = ["North", "East", "West"];
const limit = { timeout: 120_000 };

class Table {
  readonly folder = fs.mkdtempSync(join(tmpdir(), "carcassonne-server-"));
  private readonly leaving = new AbortController();
  private readonly following: Promise<void>[] = [];
  private server!: ChildProcess;
  origin = "";
  id = "";
  tokens: string[] = [];

  private constructor(private readonly seconds: number) {}

  static async open(t: TestContext, expansions: string[] = [], seconds = 300): Promise<Table> {
    const table = new Table(seconds);
    t.after(() => table.close());
    await table.start();
    const { body } = await table.post("/games", { names, expansions });
    return Object.assign(table, body);
  }

  async start(): Promise<void> {
    const main = fileURLToPath(new URL("../src/main.js", import.meta.url));
    const port = this.origin ? new URL(this.origin).port : "0";
    this.server = spawn(process.execPath, [main, this.folder, port, String(this.seconds)]);
    this.origin = String((await once(this.server.stdout!, "data"))[0]).trim();
  }

  async kill(): Promise<void> {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  async post(path: string, body: unknown, token = "") {
    const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(this.origin + path, request);
    return { status: response.status, body: (await response.json()) as Record<string, unknown> };
  }

  async act(action: string, seat: number, body: object = {}): Promise<number> {
    return (await this.post(`/games/${this.id}/${action}`, body, this.tokens[seat])).status;
  }

  async watch(): Promise<Mirror> {
    const name = `mirror ${this.following.length}`;
    const mirror = new Mirror(engine, `${this.origin}/games/${this.id}`, name);
    this.following.push(mirror.follow(() => {}, this.leaving.signal));
    await this.until(mirror, 0);
    return mirror;
  }

  async until(mirror: Mirror, version: number): Promise<void> {
    while (mirror.version < version) await Promise.race([sleep(1), ...this.following]);
  }

  /** Sends the move that the mirror's own bot picks, and returns the status. */
  send({ game, version }: Mirror): Promise<number> {
    return this.act("move", deciderIn(game), { version, move: moveIn(game) });
  }

  async play(mirror: Mirror, moves: number): Promise<void> {
    for (; moves > 0 && viewOf(mirror.game).phase !== "over"; --moves) {
      const next = mirror.version + 1;
      assert.equal(await this.send(mirror), 200);
      await this.until(mirror, next);
    }
  }

  private async close(): Promise<void> {
    this.leaving.abort();
    await this.kill();
    fs.rmSync(this.folder, { recursive: true });
    await Promise.all(this.following);
  }
}

const viewOf = (game: string) => engine.request("view", { game });
const deciderIn = (game: string): number => viewOf(game).decider!;
const moveIn = (game: string): Move => engine.request("bot", { game, name: "random" }).move;
const turnsIn = (game: string) => engine.request("save", { game }).record!["turns"] as unknown[];

test("players and a late spectator see the same whole game", limit, async (t) => {
  const table = await Table.open(t, ["lavender-fields", "flier"]);
  const player = await table.watch();
  await table.play(player, 40);
  const spectator = await table.watch();
  assert.equal(spectator.version, 40);
  await table.play(player, Infinity);
  await table.until(spectator, player.version);
  assert.equal(viewOf(spectator.game).phase, "over");
  assert.deepEqual(viewOf(spectator.game), viewOf(player.game));
  assert.deepEqual(engine.request("notes", { game: spectator.game }).names, names);
});

test("only the deciding seat's token makes a move, and only once", limit, async (t) => {
  const table = await Table.open(t);
  const { game } = await table.watch();
  const seat = deciderIn(game);
  const request = { version: 0, move: moveIn(game) };
  assert.equal((await table.post(`/games/${table.id}/move`, request)).status, 401);
  assert.equal(await table.act("move", (seat + 1) % 3, request), 403);
  assert.equal(await table.act("move", seat, { version: 0, move: { kind: "pass" } }), 422);
  assert.equal(await table.act("move", seat, { version: 0, move: { kind: "end_game" } }), 400);
  assert.equal(await table.act("skip", (seat + 1) % 3, { version: 0 }), 403);
  assert.equal(await table.act("move", seat, request), 200);
  assert.equal(await table.act("move", seat, request), 409);
});

test("bad requests are refused, and the server goes on", limit, async (t) => {
  const table = await Table.open(t);
  for (const setup of [null, {}, { names: [1, 2] }, { names: ["A"], expansions: ["none"] }])
    assert.equal((await table.post("/games", setup)).status, 400);
  assert.equal((await table.post("/games", { names: ["x".repeat(20_000)] })).status, 413);
  assert.equal((await fetch(`${table.origin}/games`, { method: "POST", body: "{}" })).status, 415);
  assert.equal((await fetch(`${table.origin}/games/${"0".repeat(24)}/updates`)).status, 404);
  const headers = { host: "game.invalid" };
  const [misnamed] = await once(get(table.origin, { headers }), "response");
  assert.equal(misnamed.resume().statusCode, 421);
  await table.play(await table.watch(), 1);
});

test("a watcher is sent no secret, and the disk holds no token", limit, async (t) => {
  const table = await Table.open(t);
  const stored = fs.readFileSync(join(table.folder, `${table.id}.json`), "utf8");
  const { secret } = JSON.parse(JSON.parse(stored).save);
  assert.match(secret, /^[0-9a-f]{32}$/);
  const reader = (await fetch(`${table.origin}/games/${table.id}/updates`)).body!.getReader();
  const sent = Buffer.from((await reader.read()).value).toString();
  await reader.cancel();
  assert.match(sent, /carcassonne-game/);
  assert.ok(!sent.includes(secret));
  assert.ok(table.tokens.every((token) => !stored.includes(token)));
});

test("a slow player is skipped, and the last one left wins", limit, async (t) => {
  const table = await Table.open(t, [], 0);
  const mirror = await table.watch();
  const slow = deciderIn(mirror.game);
  const [next, last] = [(slow + 1) % 3, (slow + 2) % 3];
  assert.equal(await table.act("skip", last, { version: 0 }), 200);
  await table.until(mirror, 1);
  assert.equal(deciderIn(mirror.game), next);
  assert.equal(await table.act("resign", next), 200);
  assert.equal(await table.act("skip", next, { version: 2 }), 403);
  assert.equal(await table.act("resign", slow), 200);
  await table.until(mirror, 3);
  assert.deepEqual(viewOf(mirror.game).winners, [last]);
});

test("a move that cannot be stored is not played", limit, async (t) => {
  const table = await Table.open(t);
  const mirror = await table.watch();
  const draft = join(table.folder, `${table.id}.json.new`);
  fs.mkdirSync(draft);
  assert.equal(await table.send(mirror), 500);
  fs.rmdirSync(draft);
  await table.play(mirror, 2);
  assert.equal(mirror.version, 2);
});

test("SIGKILL at any moment loses no confirmed move, and mirrors reconnect", limit, async (t) => {
  const table = await Table.open(t, ["princess-and-dragon"]);
  const player = await table.watch();
  for (let delay = 0; delay < 8; ++delay) {
    await table.play(player, 7);
    const before = player.version;
    const earlierTurns = turnsIn(player.game).slice(0, -1);
    const sending = table.send(player).catch(() => "lost");
    await (delay === 7 ? sending : sleep(delay));
    await table.kill();
    const status = await sending;
    await table.start();

    const fresh = await table.watch();
    assert.ok(fresh.version === before + 1 || (status === "lost" && fresh.version === before));
    assert.deepEqual(turnsIn(fresh.game).slice(0, earlierTurns.length), earlierTurns);
    await table.play(fresh, 1);
    await table.until(player, fresh.version);
    assert.deepEqual(viewOf(player.game), viewOf(fresh.game));
  }
});

test("a second server refuses a folder that is in use", async (t) => {
  const table = await Table.open(t);
  assert.throws(() => new Store(table.folder), /another server uses this folder/);
});
