// The rooms over HTTP. README.md lists the requests.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { RequestError, type Move } from "carcassonne";
import { Denied, type Rooms, type Setup } from "./rooms.js";

const largestBody = 16 * 1024;
const largestBacklog = 4 * 1024 * 1024;

/** The types are the client's claim. The rooms and the engine check each value. */
type Body = Setup & { version: number; move: Move };

async function bodyOf(request: IncomingMessage): Promise<Body> {
  // A page of another site cannot send this type without asking first.
  if (request.headers["content-type"]?.split(";")[0] !== "application/json")
    throw new Denied(415, "the body must be application/json");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) if ((size += chunk.length) <= largestBody) chunks.push(chunk);
  if (size > largestBody) throw new Denied(413, "the body is too large");
  try {
    return { ...JSON.parse(Buffer.concat(chunks).toString()) };
  } catch {
    throw new Denied(400, "the body is not JSON");
  }
}

function reply(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function stream(rooms: Rooms, game: string, response: ServerResponse): void {
  response.setHeader("content-type", "application/x-ndjson");
  const stop = rooms.watch(game, {
    send(update) {
      // A watcher who does not read is dropped, and catches up by connecting again.
      if (response.writableLength > largestBacklog) response.destroy();
      else response.write(`${JSON.stringify(update)}\n`);
    },
  });
  response.once("close", stop);
}

async function route(rooms: Rooms, request: IncomingMessage, response: ServerResponse) {
  // Another name for this address would let any site's pages act as the server's own.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
    throw new Denied(421, "this server answers only as 127.0.0.1 or localhost");
  if (request.method === "POST" && request.url === "/games")
    return reply(response, 201, rooms.create(await bodyOf(request)));

  const [, game = "", action] = /^\/games\/([0-9a-f]{24})\/(\w+)$/.exec(request.url ?? "") ?? [];
  const token = request.headers.authorization?.replace(/^Bearer /, "") ?? "";
  switch (`${request.method} ${action}`) {
    case "GET updates":
      return stream(rooms, game, response);
    case "POST move": {
      const { version, move } = await bodyOf(request);
      return reply(response, 200, { version: rooms.move(game, token, version, move) });
    }
    case "POST skip": {
      const { version } = await bodyOf(request);
      return reply(response, 200, { version: rooms.skip(game, token, version) });
    }
    case "POST resign":
      return reply(response, 200, { version: rooms.resign(game, token) });
    default:
      throw new Denied(404, "there is no such request");
  }
}

export function serverFor(rooms: Rooms): Server {
  return createServer((request, response) => {
    route(rooms, request, response).catch((error: unknown) => {
      if (error instanceof Denied) return reply(response, error.status, { error: error.message });
      if (error instanceof RequestError) return reply(response, 400, { error: error.message });
      console.error(error);
      reply(response, 500, { error: "the server has failed" });
    });
  });
}
