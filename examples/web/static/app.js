// Passes clicks to the engine and its answers to the page. There is no game rule here.

import { $, draw, offerButton } from "./draw.js";
import { startEngine } from "./engine.js";

const SAVE = "gowrules.save";
const form = $("setup").querySelector("form");
const fields = form.elements;

const engine = await startEngine().catch((error) => {
  $("board").textContent = `The engine could not start. ${error.message}`;
  throw error;
});

// An answer is a new screen, a menu to open beside `anchor`, a refusal or an error.
function show(answer, anchor) {
  const { refusal, menu, svg, save, error = "" } = answer;
  $("menu").hidePopover();
  $("notice").textContent = refusal ? `${refusal.message} (${refusal.rule})` : error;
  if (menu) openMenu(menu, anchor.getBoundingClientRect());
  if (svg) {
    draw(answer);
    try {
      localStorage.setItem(SAVE, save);
    } catch {
      $("notice").textContent = "This browser would not save the game, so a reload will lose it.";
    }
  }
}

function openMenu(offers, { left, top, width, height }) {
  const menu = $("menu");
  menu.replaceChildren(...offers.map(offerButton));
  menu.showPopover();
  const within = (wanted, room) => `${Math.max(8, Math.min(wanted, room - 8))}px`;
  menu.style.left = within(left + width / 2, innerWidth - menu.offsetWidth);
  menu.style.top = within(top + height / 3 - menu.offsetHeight, innerHeight - menu.offsetHeight);
  menu.firstChild.focus();
}

function activate(target) {
  const offer = target.closest("[data-offer]");
  const thing = target.closest("[data-thing]");
  if (offer) {
    show(engine.call("choose", Number(offer.dataset.offer)));
  } else if (thing) {
    const { thing: id, zone } = thing.dataset;
    show(engine.call("click", id, ...(zone ? [`zone-${zone}`] : [])), thing);
  }
}

async function readSetup() {
  $("start").disabled = true;
  const [game, files] = [fields.game.value, fields.pack.files];
  const folder = files.length ? await engine.upload(files) : null;
  const { scenarios = {}, error = "" } = engine.call("use_pack", game, folder);
  const options = Object.entries(scenarios).map(([id, name]) => new Option(name, id));
  fields.scenario.replaceChildren(...options);
  fields.scenario.parentElement.hidden = !options.length;
  for (const option of fields.players.options) option.disabled = (option.dataset.game ?? game) !== game;
  if (fields.players.selectedOptions[0].disabled) fields.players.value = "2";
  $("fault").textContent = error;
  $("start").disabled = Boolean(error);
}

async function openSetup() {
  fields.seed.value = Math.floor(Math.random() * 1e6);
  fields.pack.value = "";
  await readSetup();
  $("setup").showModal();
}

document.addEventListener("click", ({ target }) => activate(target));
$("board").addEventListener("keydown", ({ key, target }) => key === "Enter" && activate(target));
$("undo").onclick = () => show(engine.call("undo"));
$("hurry").onchange = () => engine.call("set_hurry", $("hurry").checked);
$("new").onclick = openSetup;
$("cancel").onclick = () => $("setup").close();
fields.game.onchange = fields.pack.onchange = readSetup;
form.onsubmit = (event) => {
  event.preventDefault();
  const { game, seed, players, scenario } = Object.fromEntries(new FormData(form));
  const answer = engine.call("start", game, Number(seed), Number(players), scenario ?? "");
  $("fault").textContent = answer.error ?? "";
  if (answer.error) return;
  $("setup").close();
  show(answer);
};
addEventListener("error", ({ message }) => ($("notice").textContent = message));

$("board").replaceChildren();
$("new").disabled = false;
$("hurry").onchange();
const saved = localStorage.getItem(SAVE);
const resumed = saved === null ? {} : engine.call("resume", saved);
if (resumed.svg) {
  show(resumed);
} else {
  // A save that does not open stays where it is until a new game replaces it.
  await openSetup();
  if (resumed.error) $("fault").textContent = `The saved game could not be opened. ${resumed.error}`;
}
