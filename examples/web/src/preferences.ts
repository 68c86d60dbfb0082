// What the player has chosen for the page as a whole.
const key = "carcassonne.preferences";

export const preferences = { language: navigator.language.slice(0, 2), projected: true };

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem(key) ?? "{}"));
} catch {
  // The defaults stay.
}

export function prefer(changes: Partial<typeof preferences>): void {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(key, JSON.stringify(preferences));
  } catch {
    // The choice then lasts until the next reload.
  }
}
