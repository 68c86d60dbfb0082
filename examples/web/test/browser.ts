// The browser that BROWSER names, and a server for the built site.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";
import { setting } from "./native.js";

const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

const firefoxUserPrefs = {
  // The list of downloads would open some time after a Save, and take the keyboard's focus.
  "browser.download.alwaysOpenPanel": false,
  "browser.download.panel.shown": true,
  // The rest spares work that no test looks at.
  "browser.cache.disk.enable": false,
  "browser.sessionhistory.max_total_viewers": 0,
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
  "javascript.options.wasm_optimizingjit": false,
  "places.history.enabled": false,
  "ui.prefersReducedMotion": 1,
};

/** Firefox is driven over WebDriver BiDi, so the system's own build serves. */
export function openBrowser(name = setting("BROWSER"), args: string[] = []): Promise<Browser> {
  return name === "firefox"
    ? firefox.launch({
        executablePath: setting("FIREFOX"),
        channel: "moz-firefox",
        firefoxUserPrefs,
      })
    : chromium.launch({
        executablePath: setting("CHROMIUM"),
        args: ["--disable-gpu", "--disable-quic", ...args],
      });
}

export interface Site {
  url: string;
  /** The paths that the server pretends not to have. */
  missing: Set<string>;
  close(): void;
}

/** Beside the site's files it serves /blank.html, from where a test can fill the storage. */
export async function serveSite(): Promise<Site> {
  const missing = new Set<string>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const path = pathname === "/" ? "/index.html" : pathname;
    const file = join(setting("SITE"), path);
    const body =
      path === "/blank.html" ? "<!doctype html>" : await readFile(file).catch(() => null);
    if (body === null || missing.has(path)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": types[extname(path)] }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, missing, close: () => server.close().closeAllConnections() };
}
