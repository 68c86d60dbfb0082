// Thinks off the page's thread, with an engine of its own.
import { createEngine, type Requests } from "../wasm/index.js";

export type Search = "bot" | "analyse" | "review";

export interface Question<Op extends Search = Search> {
  record: string;
  op: Op;
  keys: Requests[Op]["keys"];
}
export type Answer<Op extends Search = Search> = { reply: Requests[Op]["reply"] } | { error: string };

const starting = createEngine();

async function answer({ record, op, keys }: Question): Promise<Answer> {
  try {
    const engine = await starting;
    engine.request("load", { text: record });
    return { reply: engine.request(op, keys) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = async ({ data }: MessageEvent<Question>) => postMessage(await answer(data));
