// Asks a worker one question at a time: for a bot's move, a hint or a review.
import type { Requests } from "carcassonne";
import type { Answer, Question, Search } from "./bot_worker.js";
import { language, say } from "./language.js";

export class Thinker {
  #worker: Worker | undefined;
  #timer = 0;
  #thinking = false;

  /** Answers no sooner than `leastMilliseconds`, and never if it is stopped or asked anew. */
  ask<Op extends Search>(question: Question<Op>, leastMilliseconds = 0) {
    this.stop();
    const due = performance.now() + leastMilliseconds;
    return new Promise<Requests[Op]["reply"]>((resolve, reject) => {
      // A worker that has failed is dropped, so that the next question starts a fresh one.
      const fail = (message: string) => {
        this.stop();
        reject(new Error(message));
      };
      this.#worker ??= new Worker(new URL("bot_worker.js", import.meta.url), { type: "module" });
      this.#worker.onerror = (event) => {
        event.preventDefault();
        fail(say("bot.unstarted"));
      };
      this.#worker.onmessage = ({ data }: MessageEvent<Answer<Op>>) => {
        if ("error" in data) return fail(data.error);
        this.#timer = setTimeout(() => {
          this.#thinking = false;
          resolve(data.reply);
        }, due - performance.now());
      };
      this.#thinking = true;
      this.#worker.postMessage({ ...question, language: language() });
    });
  }

  stop(): void {
    if (!this.#thinking) return;
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#thinking = false;
  }
}
