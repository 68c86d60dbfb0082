// Thinks off the page's thread, with an engine of its own.
import type { Requests } from "carcassonne";
import { createSpeaker } from "./speaker.js";

export type Search = "bot" | "analyse" | "review_part";

export interface Question<Op extends Search = Search> {
  record: string;
  op: Op;
  keys: Requests[Op]["keys"];
}
type Message = Question & { language: string };
export type Answer<Op extends Search = Search> =
  { reply: Requests[Op]["reply"] } | { error: string };

const starting = createSpeaker();

async function answer({ record, op, keys, language }: Message): Promise<Answer> {
  try {
    const engine = await starting;
    await engine.speak(language);
    engine.request("load", { text: record });
    return { reply: engine.request(op, keys) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = async ({ data }: MessageEvent<Message>) => postMessage(await answer(data));
