// Playouts in Node against the native program, and the time that the page takes over a click.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openBrowser, serveSite } from "./browser.js";
import { engine, playUntil, program } from "./native.js";

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? NaN;
}

const median = (values: number[]) => quantile(values, 0.5);

function playouts(): void {
  const games = 20_000;
  const nativeSeconds = () => {
    const script = `TIMEFORMAT=%3U; { time "$0" simulate -n ${games} -t 1 >/dev/null; } 2>&1`;
    return Number(
      execFileSync("bash", ["--norc", "-c", script, program], { env: { LC_ALL: "C" } }),
    );
  };
  const wasmSeconds = () => {
    const before = process.cpuUsage();
    engine.request("simulate", { players: 2, games });
    return process.cpuUsage(before).user / 1e6;
  };
  // Node optimises the module once it has seen it run.
  for (let run = 0; run < 5; ++run) engine.request("simulate", { players: 2, games: 500 });
  const runs = Array.from({ length: 7 }, () => [nativeSeconds(), wasmSeconds()] as const);
  const rate = (side: 0 | 1) => Math.round(games / median(runs.map((run) => run[side])));
  const ratio = median(runs.map(([native, wasm]) => native / wasm)).toFixed(2);
  console.log(`games a CPU second: native ${rate(0)}, WebAssembly ${rate(1)}; ratio ${ratio}`);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  tts: number; // the thread's CPU time in microseconds
  tdur?: number;
  args: { data?: { type?: string } };
}

/** From each click to the end of the next frame: script, style, layout and painting. */
function clickTimes(trace: TraceEvent[]): number[] {
  const frames = trace.filter(({ name }) => name === "Commit").toSorted((a, b) => a.tts - b.tts);
  const clicked = trace.filter(
    ({ name, args }) => name === "EventDispatch" && args.data?.type === "click",
  );
  return clicked.map(({ pid, tid, tts }) => {
    const frame =
      frames.find((each) => each.pid === pid && each.tid === tid && each.tts > tts) ??
      assert.fail();
    return (frame.tts + (frame.tdur ?? 0) - tts) / 1000;
  });
}

async function clicks(): Promise<void> {
  const expansions = [
    ...["abbot", "inns-and-cathedrals", "lavender-fields"],
    ...["princess-and-dragon", "river", "traders-and-builders"],
  ];
  engine.request("new", { players: 4, expansions, seed: 1 });
  const game = { record: playUntil(({ remaining }) => remaining <= 25), seats: [], undone: 0 };
  const [site, browser] = [await serveSite(), await openBrowser("chromium")];
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(
    (game) => localStorage.setItem("carcassonne.game.0", game),
    JSON.stringify(game),
  );
  await page.goto(site.url);
  await page.waitForTimeout(6000); // the page reads the pictures of the tiles to come
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (;;) {
    const target = await page.evaluate(() => {
      const first = (selector: string) => document.querySelector(selector);
      const answer = first("#actions button") ?? first("#markers button:not(.barred)");
      const element = first(".chosen") ?? answer ?? first("#commands button");
      return element?.getBoundingClientRect().toJSON() as DOMRect | undefined;
    });
    if (!target) break;
    await page.mouse.click(target.x + target.width / 2, target.y + target.height / 2);
    await page.waitForTimeout(400); // as a quick player might
  }
  const times = clickTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
  const [middle, high, most] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(`${times.length} late clicks, CPU ms: median ${middle}, 95% ${high}, most ${most}`);
  await browser.close();
  site.close();
}

if (process.argv[2] !== "clicks") playouts();
await clicks();
