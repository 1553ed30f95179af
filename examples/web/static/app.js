// Passes clicks and keys to the engine, and its answers to the page. There is no game rule here.

import { $ } from "./dom.js";
import { drawChoices, drawNotice, drawPosition, drawReading, kindsTaught } from "./draw.js";
import { startEngine } from "./engine.js";
import { openFixes } from "./fixes.js";
import { catchUp, drawMap, mapSize } from "./map.js";
import { setUp } from "./setup.js";
import * as storage from "./storage.js";

const engine = await startEngine().catch((error) => {
  $("prompt").textContent = `The engine could not start. ${error.message}`;
  throw error;
});
const tell = (text) => drawNotice({ text });
const scrollLog = () => ($("log").scrollTop = $("log").scrollHeight);
const picture = () => engine.call("picture", ...mapSize()).svg;

let position = null; // The last answer that had a new position,
let choices = null; // and the last that had plans.
let stored = null; // The stored game, as this tab last saw it.
let lastPicked = null;
let lastClick = { x: NaN, y: NaN, timeStamp: 0 };

function show(answer, thing) {
  if (answer.error) return tell(answer.error);
  if (answer.save) {
    drawPosition((position = answer));
    drawMap(picture(), answer.log.slice(answer.log.length - answer.news));
  }
  if (answer.offers) drawChoices((choices = answer));
  drawReading(answer.reading ?? "", thing);
  drawNotice(answer.notice);
  if (answer.save) scrollLog(); // Last, since on a phone the answers take their room from the log.
}

function showAndSave(answer) {
  show(answer);
  if (!answer.save) return;
  $("prompt").focus();
  if (storage.saveGame(answer.save)) stored = answer.save;
  else tell("This browser would not keep the game. Save it to a file, from the menu.");
}

// Opening the stored game writes nothing, so one that does not open stays as it is.
function resume() {
  const save = storage.savedGame();
  const answer = save === null ? {} : engine.open(save);
  if (answer.error) return `The saved game could not be opened. ${answer.error}`;
  stored = save;
  if (answer.save) show(answer);
}

function followOtherTab() {
  if (storage.savedGame() === stored || storage.savedGame() === null) return false;
  tell(resume() ?? "The game has moved on in another tab, and this is where it stands.");
  return true;
}

// Changes the game, unless another tab has done so since.
function advance(method, ...args) {
  if (followOtherTab()) return {};
  const answer = engine.call(method, ...args);
  if (answer.save) showAndSave(answer);
  return answer;
}

function replaceGame(answer) {
  if (answer.save) {
    storage.setGameAside();
    kindsTaught.clear();
  }
  showAndSave(answer);
}

function undo(force) {
  const { doubt, error } = advance("undo", force);
  if (error) tell(error);
  if (doubt && confirm(doubt)) undo(true);
}

// The second half of a double click would land on whatever the first half put there.
function isSecondClick(event) {
  const { x, y, timeStamp } = lastClick;
  if (event.detail) lastClick = event;
  const isNear = Math.hypot(event.x - x, event.y - y) < 8 && event.timeStamp - timeStamp < 400;
  return event.detail > 1 || (event.detail === 1 && isNear);
}

function activate(node, byKeyboard) {
  const { offer, thing, owner = null, rule } = node.dataset;
  catchUp();
  if (offer) {
    const { error } = advance("play", Number(offer));
    if (error) tell(error);
  } else if (rule) {
    drawReading(engine.call("rule", rule).reading);
  } else {
    show(engine.call("pick", thing, owner), thing);
    lastPicked = node;
    if (byKeyboard && node.getAttribute("aria-pressed") === "true") $("prompt").focus();
  }
}

function putDown() {
  show(engine.call("choices", []));
  (lastPicked?.isConnected ? lastPicked : $("prompt")).focus({ preventScroll: true });
}

const ACTIVE = "[data-offer], [data-thing], [data-rule]";
document.addEventListener("click", (event) => {
  const node = event.target.closest(ACTIVE);
  if (!isSecondClick(event) && node) activate(node, !event.detail);
  event.target.closest(".cancel")?.closest("dialog").close();
  if (event.target.matches("#menu button")) $("menu").hidePopover();
});
document.addEventListener("keydown", (event) => {
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && (event.repeat || event.target.matches("svg [data-thing]"))) {
    event.preventDefault();
    if (!event.repeat) activate(event.target, true);
  }
  if (!position || document.querySelector("dialog[open], :popover-open, #look-up:focus")) return;
  if (event.key === "Escape") putDown();
  if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo(false);
});
addEventListener("storage", ({ key }) => key === storage.SAVE && followOtherTab());
addEventListener("error", ({ message }) => tell(message));
new ResizeObserver(() => {
  if (!position) return;
  drawMap(picture());
  drawChoices(choices);
}).observe($("board"));

const openSetup = setUp(engine, replaceGame);
$("new").onclick = () => openSetup();
$("undo").onclick = () => undo(false);
$("clear").onclick = putDown;
$("more").onclick = () => {
  const shown = choices.offers.length;
  drawChoices((choices = engine.call("choices", choices.picked, shown + 40)));
  $("offers").querySelector(`[data-offer="${shown}"]`).focus();
};
for (const id of ["hint", "forecast"]) {
  $(id).onclick = () => {
    show(engine.call(id));
    $("prompt").focus();
  };
}
$("look-up").onchange = ({ target: { value } }) => {
  if (!position || !value) return;
  const id = Object.keys(position.names).find((it) => position.names[it].toLowerCase() === value.toLowerCase());
  // A keyword such as "Rage" comes before a thing of that name.
  const answer = engine.call(/^\w+-\w+-\d+$/.test(value) ? "rule" : "read", value);
  show(answer.error && id ? engine.call("read", id) : answer);
};
document.querySelector("nav").onchange = scrollLog;
$("fix").onclick = () => openFixes(engine.call("fix_forms").forms, position.names, (changes) => advance("fix", ...changes).error);
$("download").onclick = () => storage.download(position.save);
$("previous").onclick = () => {
  const save = storage.previousGame();
  save === null ? tell("There was no game before this one.") : replaceGame(engine.open(save));
};
$("upload").onchange = async () => {
  $("menu").hidePopover();
  for (const [name, bytes] of await storage.takeFiles($("upload"))) {
    const answer = engine.open(bytes);
    answer.error ? tell(`${name} could not be opened. ${answer.error}`) : replaceGame(answer);
  }
};
$("hurry").checked = Boolean(storage.settings().hurry);
$("hurry").onchange = () => storage.remember({ hurry: engine.setHurry($("hurry").checked) });
engine.setHurry($("hurry").checked);

$("prompt").textContent = "Start or open a game, from the menu.";
$("open-menu").disabled = false;
const problem = resume();
if (!position) openSetup(problem);
