// Declares tests of the page, all in one browser, and does what a player does.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import type { AxeResults } from "axe-core";
import type { Offer } from "carcassonne";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { openBrowser, serveSite } from "./browser.js";
import { inFirefox, newGame, type Setup } from "./native.js";
import { settled } from "./player.js";

export * from "./native.js";
export { settled };

export const site = await serveSite();
// No page lives long enough to gain from optimised WebAssembly.
export const browser = await openBrowser(undefined, ["--js-flags=--liftoff-only"]);
after(async () => {
  await browser.close();
  site.close();
});

export const patience = 120_000; // milliseconds, which allow for a very busy machine

export const laptop = { viewport: { width: 1366, height: 650 } };
export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true };
export const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** In Firefox, Enter presses no button in a window that lacks the focus. */
export async function activate(page: Page): Promise<void> {
  while (!(await page.evaluate(() => document.hasFocus()))) await page.bringToFront();
}

// Without a GPU, animations would take much of the time.
const usualDevice = { locale: "en-GB", reducedMotion: "reduce" } as const;

// Starting a tab costs as much as a short test, so tests that want the same device share one.
const tabs = new Map<string, Page>();

async function tabFor(options: BrowserContextOptions): Promise<Page> {
  const { viewport = laptop.viewport, ...device } = options;
  if (inFirefox) delete device.hasTouch; // player.ts makes its taps
  let tab = tabs.get(JSON.stringify(device));
  if (!tab || tab.isClosed()) {
    const context = await browser.newContext({ viewport, ...usualDevice, ...device });
    context.setDefaultTimeout(patience);
    tabs.set(JSON.stringify(device), (tab = await context.newPage()));
    await tab.goto(`${site.url}blank.html`);
  }
  await activate(tab);
  if (viewport && viewport.width !== tab.viewportSize()?.width) await tab.setViewportSize(viewport);
  await tab.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await tab.mouse.move(0, 0);
  return tab;
}

type Body = (page: Page) => Promise<void>;

/** The body gets a blank tab with empty storage. No tab may meet an error. */
export function pageTest(name: string, body: Body, options: BrowserContextOptions = {}): void {
  void test(name, { timeout: 5 * patience }, async () => {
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
  });
}

/** For long tests of what does not depend on the browser. Each step costs far more in Firefox. */
export const chromiumTest: typeof pageTest = inFirefox ? () => {} : pageTest;

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const tiles = (page: Page) => page.locator("#tiles img").count();
export const shows = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).first().waitFor();
export const boxOf = async (locator: Locator) => (await locator.boundingBox()) ?? assert.fail();

/** A first visit, which opens the form for a new game. */
export async function visit(page: Page): Promise<void> {
  await page.goto(site.url);
  await page.locator("#setup[open]").waitFor();
  await activate(page);
}

/** Opens a game as if the browser had kept it. A seat that is not named is a person's. */
export async function open(page: Page, record: string, seats: string[] = []): Promise<void> {
  if (page.url() === site.url) await settled(page); // or the game before could be kept later
  const game = JSON.stringify({ record, seats, undone: 0, played: Date.now() });
  await page.evaluate((game) => {
    sessionStorage.clear();
    localStorage.setItem(`carcassonne.game.${localStorage.length}`, game);
  }, game);
  await page.goto(site.url);
  await settled(page);
  await activate(page);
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
  await settled(page);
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
  await settled(page);
}

export async function download(page: Page, trigger: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await file.path(), "utf8");
}

export const save = (page: Page) => download(page, page.locator("#save"));

/** The record of the game played last, as the browser keeps it. */
export async function kept(page: Page): Promise<string> {
  await settled(page);
  return page.evaluate(() => {
    const games = Object.entries(localStorage).filter(([key]) => key.includes(".game."));
    return games.map(([, game]) => JSON.parse(game)).sort((a, b) => b.played - a.played)[0].record;
  });
}

/** Both browsers get the same markup, so one of them judges it. */
export async function assertAccessible(page: Page): Promise<void> {
  if (inFirefox) return;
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
