// One file for each game. A crash leaves either the old file or the new one, and never a part.
import * as fs from "node:fs";
import { join } from "node:path";

export interface StoredGame {
  /** The full save, with the deck's secret. */
  save: string;
  /** By seat. The tokens themselves are not kept. */
  tokenHashes: string[];
  version: number;
  /** When the latest action came, in milliseconds since 1970. */
  changedAt: number;
}

function withFile(path: string, flags: string, use: (file: number) => void): void {
  const file = fs.openSync(path, flags, 0o600);
  try {
    use(file);
  } finally {
    fs.closeSync(file);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export class Store {
  /** Throws if another server uses the folder, since each would overwrite the other's moves. */
  constructor(private readonly folder: string) {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Each server signs in before it looks, so of two that start at once, one sees the other.
    const own = `server-${process.pid}.lock`;
    fs.writeFileSync(join(folder, own), "");
    for (const name of fs.readdirSync(folder)) {
      const pid = /^server-(\d+)\.lock$/.exec(name)?.[1];
      if (pid === undefined || name === own) continue;
      if (isRunning(Number(pid)))
        throw new Error(`${folder}: another server uses this folder; if none does, delete ${name}`);
      fs.rmSync(join(folder, name), { force: true });
    }
  }

  /** Returns nothing if there is no such game. */
  read(id: string): StoredGame | undefined {
    const path = this.pathOf(id);
    return fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, "utf8")) : undefined;
  }

  /** Returns once the game is on the disk. */
  write(id: string, game: StoredGame): void {
    const draft = `${this.pathOf(id)}.new`;
    withFile(draft, "w", (file) => {
      fs.writeFileSync(file, JSON.stringify(game));
      fs.fsyncSync(file);
    });
    fs.renameSync(draft, this.pathOf(id));
    // The new name is part of the folder, which Windows cannot open.
    if (process.platform !== "win32") withFile(this.folder, "r", fs.fsyncSync);
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
