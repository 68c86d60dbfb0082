// Declares tests of the page, all in one browser, and does what a player does.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import type { AxeResults } from "axe-core";
import type { Offer } from "carcassonne";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { openBrowser, serveSite } from "./browser.js";
import { newGame, type Setup } from "./native.js";

export * from "./native.js";

export const site = await serveSite();
export const browser = await openBrowser();
after(async () => {
  await browser.close();
  site.close();
});

export const laptop = { viewport: { width: 1366, height: 650 } };
export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true };
export const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true };

// Starting a tab costs as much as a short test, so tests that want the same device share one.
const tabs = new Map<string, Page>();

async function tabFor(options: BrowserContextOptions): Promise<Page> {
  const { viewport = laptop.viewport, ...device } = options;
  let tab = tabs.get(JSON.stringify(device));
  if (!tab || tab.isClosed()) {
    const context = await browser.newContext({ viewport, locale: "en-GB", ...device });
    context.setDefaultTimeout(120_000);
    tabs.set(JSON.stringify(device), (tab = await context.newPage()));
    await tab.goto(`${site.url}blank.html`);
  }
  await tab.bringToFront(); // Firefox gives a window in the background no focus and no frames
  if (viewport) await tab.setViewportSize(viewport);
  await tab.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await tab.mouse.move(0, 0);
  return tab;
}

type Body = (page: Page) => Promise<void>;

async function runInBlankTab(body: Body, options: BrowserContextOptions): Promise<void> {
  const page = await tabFor(options);
  const context = page.context();
  const errors: Error[] = [];
  context.on("weberror", (event) => errors.push(event.error()));
  try {
    await body(page);
    for (const other of context.pages()) if (other !== page) await other.close();
    if (!page.isClosed()) await page.goto(`${site.url}blank.html`);
  } catch (error) {
    await context.close();
    throw error;
  } finally {
    site.missing.clear();
    context.removeAllListeners("weberror");
  }
  assert.deepEqual(errors, []);
}

/** The body gets a blank tab with empty storage. No tab may meet an error. */
export function pageTest(name: string, body: Body, options: BrowserContextOptions = {}): void {
  // On a busy machine a test can look before the page has settled. Each failed try is printed.
  const tries = 3;
  void test(name, async (running) => {
    for (let failed = 1; ; ++failed) {
      try {
        return await runInBlankTab(body, options);
      } catch (error) {
        if (failed === tries) throw error;
        running.diagnostic(`Try ${failed} failed: ${(error as Error).stack}`);
      }
    }
  });
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const tiles = (page: Page) => page.locator("#tiles img").count();
export const settled = (page: Page) =>
  page.waitForSelector('#ledger[aria-busy="false"]', { state: "attached" });
export const shows = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).first().waitFor();
export const boxOf = async (locator: Locator) => (await locator.boundingBox()) ?? assert.fail();

/** A first visit, which opens the form for a new game. */
export async function visit(page: Page): Promise<void> {
  await page.goto(site.url);
  await page.locator("#setup[open]").waitFor();
}

/** Opens a game as if the browser had kept it. A seat that is not named is a person's. */
export async function open(page: Page, record: string, seats: string[] = []): Promise<void> {
  const game = JSON.stringify({ record, seats, undone: 0, played: Date.now() });
  await page.evaluate((game) => {
    sessionStorage.clear();
    localStorage.setItem(`carcassonne.game.${localStorage.length}`, game);
  }, game);
  await page.goto(site.url);
  await settled(page);
}

/** Starts the same game in the page and in `engine`. */
export function begin(page: Page, game: Setup & { seats?: string[] } = {}) {
  const { seats, ...config } = game;
  return open(page, newGame({ players: seats?.length ?? 2, ...config }), seats);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await settled(page);
}

export async function anotherTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(site.url);
  await settled(tab);
  return tab;
}

export const control = (page: Page, { move }: Offer, within = "body") =>
  page.locator(`${within} [data-move=${JSON.stringify(JSON.stringify(move))}]`).first();

/** The middle of a cell, in the window's pixels. */
export async function middleOf(page: Page, [x, y]: number[]): Promise<[x: number, y: number]> {
  const start = await boxOf(page.locator('#tiles img[style*="--x: 0; --y: 0;"]'));
  return [start.x + ((x ?? 0) + 0.5) * start.width, start.y + ((y ?? 0) + 0.5) * start.height];
}

export async function pickFile(page: Page, text: string, name = "game.json"): Promise<void> {
  const buffer = Buffer.from(text);
  await page.setInputFiles("#file", { name, mimeType: "application/json", buffer });
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>("#file")?.value === "");
}

/** Through the Load button's file, with the seats that the page proposes. */
export async function load(page: Page, text: string): Promise<void> {
  await pickFile(page, text);
  if (await page.isVisible("#seating")) await button(page, "Play on").click();
}

export async function download(page: Page, trigger: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await file.path(), "utf8");
}

export const save = (page: Page) => download(page, page.locator("#save"));

/** The record of the game played last, as the browser keeps it. */
export function kept(page: Page): Promise<string> {
  return page.evaluate(() => {
    const games = Object.entries(localStorage).filter(([key]) => key.includes(".game."));
    return games.map(([, game]) => JSON.parse(game)).sort((a, b) => b.played - a.played)[0].record;
  });
}

export async function assertAccessible(page: Page): Promise<void> {
  const axe = await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
  if (!(await page.evaluate("'axe' in window"))) await page.addScriptTag({ content: axe });
  const run =
    "axe.run({ resultTypes: ['violations'] }).then((all) => JSON.stringify(all.violations))";
  const violations: AxeResults["violations"] = JSON.parse(await page.evaluate(run));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`)),
    [],
  );
}
