// Starts the engine, and gives each fixed control its job.
import { Camera } from "./camera.js";
import { byId, complain, download } from "./dom.js";
import { listGames } from "./games.js";
import { listenToKeys } from "./keys.js";
import { language, say, translatePage } from "./language.js";
import { finishWaiting } from "./later.js";
import { inspect, Match, person, recordOfJcz } from "./match.js";
import { prefer } from "./preferences.js";
import { showRules } from "./rules_in_play.js";
import { Screen } from "./screen.js";
import { askForSeats, usualSeats } from "./seats.js";
import { Setup } from "./setup.js";
import { guardAgainstSlips } from "./slips.js";
import { createSpeaker } from "./speaker.js";
import { lastVisit, Slot } from "./storage.js";
import { Thinker } from "./thinker.js";
import { showTilesLeft } from "./tiles_left.js";

addEventListener("error", ({ error, message }) => complain(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => complain(reason));

translatePage();
const engine = await createSpeaker();
await engine.speak(language()).catch(complain);
const camera = new Camera(byId("board"), byId("world"));
const thinker = new Thinker();
let screen: Screen | undefined;

function show(match: Match, slot: Slot, following = false): void {
  byId("show-ledger").ariaPressed = "false";
  screen = new Screen(match, slot, { camera, thinker, begin, catchUp }, following);
  if (match.warnings.length > 0) complain([say("problem.changed"), ...match.warnings].join("\n"));
}

/** Adds a game to those that the browser keeps, and shows it. */
function begin(match: Match): void {
  const slot = new Slot();
  slot.keep(match.snapshot);
  show(match, slot);
}

function reopen(slot: Slot, stepsBack = 0, following = false): void {
  show(Match.restore(engine, slot.game, stepsBack), slot, following);
}

/** Shows what another tab has played in this game, unless the player is looking back. */
function catchUp(): void {
  if (screen?.slot.outdated) finishWaiting(); // a move that is not kept yet goes into a copy
  if (screen?.slot.outdated && !screen.match.past) reopen(Slot.read(screen.slot.key), 0, true);
}

const travel = (change: (match: Match) => void) => screen?.travel(change);

// A record need not say who played it, so we ask, and propose those who played the game before.
async function load(file: File): Promise<void> {
  try {
    const contents = await file.text();
    const text = /\.jcz$/i.test(file.name) ? recordOfJcz(engine, contents) : contents;
    const { names, view } = inspect(engine, text);
    const take = (seats: string[]) => begin(Match.load(engine, text, seats));
    const proposed = view.scores.map((_, player) => screen?.match.seats[player] ?? person);
    if (view.phase === "over") take([]);
    else askForSeats(proposed, names, take);
  } catch (error) {
    complain(`${file.name}: ${(error as Error).message}`);
  }
}

// If there is nothing to go back to, a plain game waits. It is kept from its first move on.
const setup = new Setup(engine, begin, () => {
  if (!screen) show(Match.start(engine, usualSeats(), {}), new Slot());
});
const picker = byId<HTMLInputElement>("file");
const ledger = byId("show-ledger");
const clicks: Record<string, () => void> = {
  new: () => setup.open(screen?.match),
  games: () => listGames(engine, screen?.slot, reopen),
  save: () => screen && download(screen.match.shownRecord()),
  load: () => picker.click(),
  "show-tiles": () => screen && showTilesLeft(screen),
  "show-rules": () => screen && showRules(screen.match),
  "show-help": () => byId<HTMLDialogElement>("help").showModal(),
  menu: () =>
    byId("menu").matches(":popover-open:not(:has(select:focus))") && byId("menu").hidePopover(),
  undo: () => travel((match) => match.undo()),
  "to-start": () => travel((match) => match.back(() => false)),
  back: () => travel((match) => match.back(() => true)),
  forward: () => travel((match) => match.forward(1)),
  "to-end": () => travel((match) => match.toEnd()),
  "zoom-in": () => camera.zoom(1.3),
  "zoom-out": () => camera.zoom(1 / 1.3),
  fit: () => camera.fit(),
  "show-ledger": () => (ledger.ariaPressed = String(ledger.ariaPressed !== "true")),
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
for (const close of document.querySelectorAll<HTMLElement>("dialog .close"))
  close.onclick = () => close.closest("dialog")?.close();
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (file) await load(file);
  picker.value = "";
};
const languages = byId<HTMLSelectElement>("language");
languages.value = language();
languages.onchange = async () => {
  await engine.speak(languages.value);
  prefer({ language: languages.value });
  translatePage();
  if (screen)
    show(Match.restore(engine, screen.match.snapshot, screen.match.stepsBack), screen.slot);
};
guardAgainstSlips();
listenToKeys(camera);
addEventListener("storage", catchUp);

// The tile editor names a set in the address.
const ownTiles = location.hash.slice(1);
history.replaceState(null, "", location.pathname + location.search);

try {
  const { slot, stepsBack } = lastVisit();
  if (slot) reopen(slot, stepsBack);
  if (!slot || ownTiles) setup.open(screen?.match, ownTiles);
} catch (error) {
  complain(say("problem.last", { reason: (error as Error).message }));
}
