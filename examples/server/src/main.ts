// usage: node main.js FOLDER [PORT [SECONDS_TO_THINK]]
import type { AddressInfo } from "node:net";
import { createEngine } from "carcassonne";
import { serverFor } from "./http.js";
import { Rooms } from "./rooms.js";
import { Store } from "./store.js";

const [folder, port = "8001", seconds = "300"] = process.argv.slice(2);
if (!folder || !/^\d+$/.test(port) || !/^\d+$/.test(seconds)) {
  console.error("usage: node main.js FOLDER [PORT [SECONDS_TO_THINK]]");
  process.exit(2);
}

const rooms = new Rooms(await createEngine(), new Store(folder), 1000 * Number(seconds));
const server = serverFor(rooms).listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
