// Starts the engine, and gives each fixed control its job.
import { createEngine } from "../wasm/index.js";
import { Bots } from "./bots.js";
import { Camera } from "./camera.js";
import { byId, complain, make } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { Match } from "./match.js";
import { Screen } from "./screen.js";
import { askForSeats } from "./seats.js";
import { prepareSetup } from "./setup.js";
import { kept } from "./storage.js";

addEventListener("error", ({ error, message }) => complain(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => complain(reason));

const engine = await createEngine();
const camera = new Camera(byId("board"), byId("world"));
const bots = new Bots();
let screen: Screen | undefined;

function begin(match: Match): void {
  screen = new Screen(match, camera, bots);
}

function save({ snapshot }: Match): void {
  const href = `data:application/json,${encodeURIComponent(snapshot.record)}`;
  make("a", { href, download: "carcassonne.json" }).click();
}

// A record does not say who played it, so we ask, and propose those who played the game before.
function beginLoaded(match: Match): void {
  const proposed = match.seats.map((seat, player) => screen?.match.seats[player] ?? seat);
  begin(match);
  if (match.view.phase === "over") return;
  askForSeats(proposed, (seats) => {
    match.seats = seats;
    begin(match);
  });
}

async function load(file: File): Promise<void> {
  try {
    beginLoaded(Match.load(engine, await file.text()));
  } catch (error) {
    complain(`${file.name}: ${(error as Error).message}`);
  }
}

const travel = (change: (match: Match) => void) => () => {
  if (screen) change(screen.match);
  screen?.show();
};

const openSetup = prepareSetup(engine, begin);
const picker = byId<HTMLInputElement>("file");
const ledger = byId("show-ledger");
const clicks: Record<string, () => void> = {
  new: () => openSetup(screen !== undefined),
  save: () => screen && save(screen.match),
  load: () => picker.click(),
  undo: travel((match) => match.undo()),
  "to-start": travel((match) => match.back(() => false)),
  back: travel((match) => match.back(() => true)),
  forward: travel((match) => match.forward(1)),
  "to-end": travel((match) => match.forward(Infinity)),
  "zoom-in": () => camera.zoom(1.3),
  "zoom-out": () => camera.zoom(1 / 1.3),
  fit: () => camera.fit(),
  "show-ledger": () => (ledger.ariaPressed = String(ledger.ariaPressed !== "true")),
};
for (const [id, click] of Object.entries(clicks)) byId(id).onclick = click;
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (file) await load(file);
  picker.value = "";
};
listenToKeys(camera);

try {
  const snapshot = kept();
  if (snapshot) begin(Match.restore(engine, snapshot));
  else openSetup(false);
} catch (error) {
  complain(`The last game could not be opened: ${(error as Error).message}`);
}
