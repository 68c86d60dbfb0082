// Makes the engine's offers in the page, with the controls that a player has.
import assert from "node:assert/strict";
import type { Offer } from "carcassonne";
import type { Page } from "playwright-core";

export type Device = "mouse" | "keyboard" | "touch";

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

async function press(page: Page, device: Device, { x, y }: { x: number; y: number }) {
  if (device === "keyboard") await page.keyboard.press("Enter");
  else if (device === "mouse") await page.mouse.click(x, y);
  else await page.touchscreen.tap(x, y);
}

async function pressControl(page: Page, device: Device, id: string): Promise<void> {
  const middle = await page.evaluate(
    ([id, focus]) => {
      const element = document.getElementById(id);
      if (focus) element?.focus();
      const box = element?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    [id, device === "keyboard"] as const,
  );
  await press(page, device, middle ?? assert.fail(`no control #${id}`));
}

export async function perform(page: Page, offer: Offer, device: Device = "keyboard") {
  const { move, label, at, segment, number, rotations = [] } = offer;
  // A tap any sooner after the last move could be taken for a slip.
  if (device === "touch") await page.waitForTimeout(400);
  if (move.kind === "place") {
    // A cell takes the tile as it is turned in the hand, if that fits.
    for (let turned = 0; turned < (rotations[0] ?? 0); turned += 90)
      await (device === "keyboard"
        ? page.keyboard.press("r")
        : pressControl(page, device, "rotate"));
    await pressControl(page, device, `cell-${at}`);
    return pressControl(page, device, `cell-${at}`);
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
    if (next.kind === "final" && !(next.onBoard && device === "touch")) return;
  }
}
