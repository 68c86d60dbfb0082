// Keeps a double click, a double tap or a held key from answering a decision that is still unread.

// Not every browser counts taps, so a quick second one at the same place is taken for a double.
const doubleTap = { milliseconds: 400, pixels: 24 };

let touching = false;
let click: MouseEvent | undefined; // the one that is being handled
let played: MouseEvent | undefined; // the one that made the last move, until a fresh one comes

/** True if the latest press was a finger's, which cannot hover before it picks. */
export const byTouch = () => touching;

/** To be called whenever a person has made a move. */
export function noteMove(): void {
  // A click that comes from the keyboard has no `detail`.
  played = click?.detail && click.eventPhase !== Event.NONE ? click : undefined;
}

function repeats(event: MouseEvent): boolean {
  if (!played || event.detail === 0) return false;
  if (!touching) return event.detail > 1;
  const apart = Math.hypot(event.clientX - played.clientX, event.clientY - played.clientY);
  return event.timeStamp - played.timeStamp < doubleTap.milliseconds && apart < doubleTap.pixels;
}

export function guardAgainstSlips(): void {
  const first = { capture: true };
  addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), first);
  addEventListener(
    "click",
    (event) => {
      if (repeats(event)) return event.stopImmediatePropagation();
      [click, played] = [event, undefined];
    },
    first,
  );
  addEventListener(
    "keydown",
    (event) => {
      touching = false;
      const plays = ["enter", "p"].includes(event.key.toLowerCase());
      if (!event.repeat || !plays || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    first,
  );
}
