// The installed package in an app that Vite serves or builds, with no configuration.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer, preview, type PreviewServer, type ViteDevServer } from "vite";
import { browser, inFirefox, patience } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "carcassonne-"));
after(() => rmSync(root, { recursive: true }));

const countTiles = `import { createEngine } from "carcassonne";
  const tiles = createEngine().then((engine) => {
    engine.request("new", { players: 2 });
    return engine.request("view").remaining;
  }).catch(String);`;
const app = {
  "package.json": "{}",
  "index.html": '<script type="module" src="/main.js"></script>',
  "worker.js": `${countTiles} tiles.then((count) => postMessage(count));`,
  "main.js": `${countTiles}
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = async ({ data }) => (document.body.textContent = [await tiles, data]);`,
};
for (const [name, text] of Object.entries(app)) writeFileSync(join(root, name), text);
// A copy, since Vite treats a linked package as the app's own source.
const installed = new URL(".", import.meta.resolve("carcassonne"));
cpSync(installed, join(root, "node_modules/carcassonne"), { recursive: true });

const address = { host: "127.0.0.1" };
const config = { root, logLevel: "error", server: address, preview: address } as const;

async function pageAndWorkerPlay(server: ViteDevServer | PreviewServer): Promise<void> {
  const page = await browser.newPage();
  page.setDefaultTimeout(patience);
  try {
    await page.goto(server.resolvedUrls?.local[0] ?? assert.fail());
    // 72 tiles, less the start tile.
    assert.equal(await page.locator("body", { hasText: "," }).textContent(), "71,71");
  } finally {
    await page.close();
    await server.close();
  }
}

// These test the package's exports, for which one browser is enough.
const skip = inFirefox;

test("the package runs under Vite's development server", { skip }, async () => {
  await pageAndWorkerPlay(await (await createServer(config)).listen());
});

test("the package runs in Vite's build, which has the binary as a file", { skip }, async () => {
  process.env["NODE_ENV"] = "production"; // the development server has set it otherwise
  const built = await build(config);
  assert.ok("output" in built && built.output.some(({ fileName }) => fileName.endsWith(".wasm")));
  await pageAndWorkerPlay(await preview(config));
});
