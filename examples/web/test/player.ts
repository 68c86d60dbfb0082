// Makes the engine's offers in the page, with the controls that a player has.
import assert from "node:assert/strict";
import type { Offer } from "carcassonne";
import type { Locator, Page } from "playwright-core";
import { inFirefox } from "./native.js";

export type Device = "mouse" | "keyboard" | "touch";

/** Waits until the page has kept its game and shown the scores, and the board has found its place. */
export function settled(page: Page): Promise<true> {
  return page.evaluate(async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (document.getElementById("ledger")?.ariaBusy !== "false") await frame();
    await frame();
    return true as const;
  });
}

/**
 * Runs in the page. Finds the control that leads towards the move, brings it into view, and gives
 * its middle. `final` is true if it is the move's own control. `tried` counts the tabs opened so far.
 */
function nextControl([move, place, tried, focus]: readonly [string, string, number, boolean]) {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const own = (within: string) =>
    all(`${within} [data-move]`).find(({ dataset }) => dataset["move"] === move);
  const final = own("#actions") ?? own("#commands") ?? own("#markers");
  const shared = all("#markers [aria-expanded=false]").find(({ id }) => id === `place-${place}`);
  const element = final ?? shared ?? all("#tabs button")[tried + 1];
  if (!element) return undefined;
  if (focus) element.focus();
  else if (!element.closest("#markers")) element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const kind = final ? "final" : shared ? "place" : "tab";
  return { kind, onBoard: !!element.closest("#markers"), x: x + width / 2, y: y + height / 2 };
}

type Pixel = { x: number; y: number };

// Firefox's driver makes no taps, and counts two clicks as a double only if the machine is quick.
// There the events are made in the page, and go to whatever lies at that point.
function dispatchClicks(page: Page, at: Pixel, pointerType: string, count: number) {
  return page.evaluate(
    ([{ x, y }, pointerType, count]) => {
      for (let detail = 1; detail <= count; ++detail)
        for (const type of ["pointerdown", "pointerup", "click"]) {
          const init = { bubbles: true, isPrimary: true, clientX: x, clientY: y };
          const event = new PointerEvent(type, { ...init, pointerType, detail });
          document.elementFromPoint(x, y)?.dispatchEvent(event);
        }
    },
    [at, pointerType, count] as const,
  );
}

async function middleOf(locator: Locator): Promise<Pixel> {
  const { x, y, width, height } = (await locator.boundingBox()) ?? assert.fail();
  return { x: x + width / 2, y: y + height / 2 };
}

async function tapAt(page: Page, at: Pixel): Promise<void> {
  if (inFirefox) return dispatchClicks(page, at, "touch", 1);
  // The click comes some time after the finger has lifted.
  const next = await page.evaluateHandle(() => ({
    click: new Promise<unknown>((done) =>
      addEventListener("click", done, { capture: true, once: true }),
    ),
  }));
  await page.touchscreen.tap(at.x, at.y);
  await next.evaluate(async ({ click }) => void (await click));
}

export async function tap(locator: Locator): Promise<void> {
  await settled(locator.page());
  await locator.scrollIntoViewIfNeeded();
  await tapAt(locator.page(), await middleOf(locator));
}

export async function doubleClick(locator: Locator): Promise<void> {
  await settled(locator.page());
  if (!inFirefox) return locator.dblclick();
  return dispatchClicks(locator.page(), await middleOf(locator), "mouse", 2);
}

let lastMove: Pixel | undefined; // where it was made, until the next press

async function press(page: Page, device: Device, at: Pixel) {
  const near = lastMove && Math.hypot(at.x - lastMove.x, at.y - lastMove.y) < 30;
  lastMove = undefined;
  // The page would take a quick press at the place of the last move for a slip.
  if (near && device === "mouse") await page.mouse.move(0, 0);
  if (near && device === "touch") await page.waitForTimeout(450);
  if (device === "keyboard") await page.keyboard.press("Enter");
  else if (device === "mouse") await page.mouse.click(at.x, at.y);
  else await tapAt(page, at);
}

async function pressControl(page: Page, device: Device, id: string): Promise<Pixel> {
  if (device === "touch") await settled(page); // on a phone, the panel pushes the board about
  const middle = await page.evaluate(
    ([id, focus]) => {
      const element = document.getElementById(id);
      if (focus) element?.focus();
      const box = element?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    [id, device === "keyboard"] as const,
  );
  assert.ok(middle, `no control #${id}`);
  await press(page, device, middle);
  return middle;
}

export async function perform(page: Page, offer: Offer, device: Device = "keyboard") {
  const { move, label, at, segment, number, rotations = [] } = offer;
  if (device !== "keyboard") await settled(page);
  if (move.kind === "place") {
    // A cell takes the tile as it is turned in the hand, if that fits.
    for (let turned = 0; turned < (rotations[0] ?? 0); turned += 90)
      await (device === "keyboard"
        ? page.keyboard.press("r")
        : pressControl(page, device, "rotate"));
    await pressControl(page, device, `cell-${at}`);
    lastMove = await pressControl(page, device, `cell-${at}`);
    return;
  }
  for (let tried = 0; ;) {
    if (number !== undefined && (await page.locator(".picker").count()) > 0) {
      await page.locator(".picker select").selectOption(String(number));
      return page.locator(".picker button").click();
    }
    const sought = [
      JSON.stringify(move),
      `${at}/${segment}`,
      tried,
      device === "keyboard",
    ] as const;
    const next = (await page.evaluate(nextControl, sought)) ?? assert.fail(`no control: ${label}`);
    await press(page, device, next);
    if (next.kind === "tab") ++tried;
    // A finger's first tap on the board only picks the place.
    if (next.kind === "final" && !(next.onBoard && device === "touch")) {
      lastMove = next;
      return;
    }
    if (device !== "keyboard") await settled(page);
  }
}
