// The C API's request function, with objects in place of text. index.d.ts describes it.
import instantiate from "./carcassonne.js";

export class RequestError extends Error {
  name = "RequestError";

  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

// A number holds only 53 of a seed's 64 bits, so a larger seed travels as its digits.
const exactly = (digits) => (Number.isSafeInteger(Number(digits)) ? Number(digits) : digits);

function withExactSeeds(key, value) {
  if (key === "seed" && typeof value === "number" && value > Number.MAX_SAFE_INTEGER)
    throw new RequestError(
      `seed: JavaScript may have rounded ${value}; give a seed this large as a string or a ` +
        `BigInt, and load a file as "text"`,
      "input",
    );
  return typeof value === "bigint" ? exactly(String(value)) : value;
}

// "first" is the first seed of a simulation.
function parseReply(text) {
  const quote = (_, key, digits) => key + JSON.stringify(exactly(digits));
  return JSON.parse(text.replace(/("(?:seed|first)":)(\d{16,})(?=[,}])/g, quote));
}

async function download() {
  const response = await fetch(new URL("carcassonne.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  // Servers of single-page apps answer a request for a missing file with their page.
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(`${response.url} is missing; pass that file's bytes to createEngine()`);
  return response.arrayBuffer();
}

export async function createEngine(wasm) {
  const module = await instantiate({ wasmBinary: wasm ?? (await download()) });
  const handle = module._carcassonne_create();

  function send(request) {
    const text = module.stringToNewUTF8(request);
    try {
      return module.UTF8ToString(module._carcassonne_request(handle, text));
    } finally {
      module._free(text);
    }
  }

  function request(op, keys) {
    const { ok, ...reply } = parseReply(send(JSON.stringify({ ...keys, op }, withExactSeeds)));
    if (!ok) throw new RequestError(reply.error, reply.code);
    return reply;
  }

  function setGameLimit(games) {
    if (!Number.isInteger(games) || games < 0 || games >= 2 ** 32)
      throw new RangeError(`expected a number of games from 0 to 2^32 - 1, found ${games}`);
    module._carcassonne_set_game_limit(handle, games);
  }

  return { request, send, setGameLimit };
}
