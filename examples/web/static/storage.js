// What the browser keeps: the game, the game before it, and the settings.

export const SAVE = "gowrules.save";
const [PREVIOUS, SETTINGS] = ["gowrules.previous", "gowrules.settings"];

// A browser may forbid storage, or have no room.
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const read = (key) => attempt(() => localStorage.getItem(key), null);
const write = (key, text) => attempt(() => (localStorage.setItem(key, text), true), false);

export const savedGame = () => read(SAVE);
export const previousGame = () => read(PREVIOUS);
export const saveGame = (text) => write(SAVE, text);
export const setGameAside = () => savedGame() === null || write(PREVIOUS, savedGame());

export const settings = () => attempt(() => ({ ...JSON.parse(read(SETTINGS)) }), {});
export const remember = (changed) => write(SETTINGS, JSON.stringify({ ...settings(), ...changed }));

export function download(text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = "gowrules-game.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The files that were chosen. The input is emptied, so that choosing one again reads it again.
export async function takeFiles(input) {
  const read = async (file) => [file.name, new Uint8Array(await file.arrayBuffer())];
  const files = await Promise.all([...input.files].map(read));
  input.value = "";
  return files;
}
