// Draws what the engine answers: a new position, the choices in it, or something to read.

import { $, allOf, button, make } from "./dom.js";

const HOW = {
  turn: "Pick anything that glows to see its uses, or anything else to read it. Nothing is spent until you press an answer.",
  chance: "Draw or roll at your table, and press what came up.",
  other: "Press an answer. Each says what will come of it.",
  over: "The log tells how it went. The menu has a new game.",
};
const UNSURE = { chance: "Then comes a draw or a roll.", secret: "Then something hidden comes out." };
export const kindsTaught = new Set();
let position;

const ruleButton = (rule) => button({ rule }, "rule", rule);
const ruled = (tag, { text, rule, style = "" }) => make(tag, style, text, " ", ...(rule ? [ruleButton(rule)] : []));

function card({ id, name, text, style, colours, badge, note }, owner) {
  const wrapping = text.replaceAll("/", "/\u200b"); // "red/blue/yellow" may break after a slash.
  const parts = Object.entries({ badge, name, text: wrapping, note }).filter(([, words]) => words);
  // Both players may hold the same card, so the engine is told whose was picked.
  const data = style === "hand" ? { thing: id, owner } : { thing: id };
  const node = button(data, `card ${style}`, ...parts.map(([part, words]) => make("span", part, words)));
  const stripes = (colours.length ? colours : ["plain"]).map((colour) => `var(--${colour})`);
  node.style.setProperty("--paint", `linear-gradient(110deg, ${[stripes[0], ...stripes]})`);
  return node;
}

function tray([name, owner, cards]) {
  const players = position.question.players ?? [];
  const node = make("section", "tray", ...cards.map((each) => card(each, owner)));
  if (owner) node.classList.add(players.includes(owner) ? "active" : "waiting");
  else node.prepend(make("h2", "", name));
  node.ariaLabel = name;
  node.hidden = !cards.length;
  return node;
}

function offer({ label, preview = [], then, next }, at) {
  const sure = preview.map(({ text, style }) => make("span", style, `${text} `));
  const ending = sure.filter((line) => line.className === "ending");
  const rest = make("small", "", ...sure, next ? `Next: ${next}` : (UNSURE[then] ?? ""));
  return button({ offer: at }, "offer", ...ending, make("b", "", label), rest);
}

// The plans come with the cheapest first. Those that hit or kill go before the rest.
const byResults = (one, other) => other.querySelectorAll(".result").length - one.querySelectorAll(".result").length;
const showPane = (pane) => (document.querySelector(`nav [value=${pane}]`).checked = true);

export function drawPosition(answer) {
  const { question, trays, log, news, names } = (position = answer);
  const owned = trays.filter(([, owner]) => owner).map(tray);
  const waits = (node) => node.classList.contains("waiting");
  $("trays").replaceChildren(...owned.sort((one, other) => waits(one) - waits(other)));
  $("trays").scrollTop = 0;
  $("shared").replaceChildren(...trays.filter(([, owner]) => !owner).map(tray));
  $("names").replaceChildren(...[...new Set(Object.values(names))].sort().map((name) => new Option(name)));
  for (const id of ["status", "summary"]) $(id).textContent = answer[id];
  $("prompt").textContent = question.prompt;
  $("decision").dataset.kind = question.kind;
  $("rules").replaceChildren(...question.rules.map((rule) => ruled("li", rule)));
  $("how").textContent = HOW[question.kind] ?? (question.players.length ? HOW.other : HOW.chance);
  $("help").open = !kindsTaught.has(question.kind);
  $("decision").classList.toggle("teaching", $("help").open);
  // A phone begins with the objective in sight, and turns to the cards for the first turn.
  if (!kindsTaught.has("turn")) showPane(question.kind === "turn" ? "trays" : "table");
  kindsTaught.add(question.kind);
  $("log").replaceChildren(...log.map((line) => ruled("li", line)));
  for (const line of [...$("log").children].slice(log.length - news)) line.classList.add("news");
  $("undo").disabled = !answer.canUndo;
  $("fix").disabled = $("download").disabled = false;
}

export function drawChoices({ lit, picked, offers, more }) {
  const { players = [] } = position.question;
  // What can be picked and lies nowhere in sight, such as a skill to learn, gets a tray of its own.
  if (!picked.length) {
    $("offered")?.remove();
    const unseen = lit.filter(({ id }) => ![$("board"), $("trays")].some((part) => allOf(id, part).length));
    const offered = tray(["On offer", null, players.length ? unseen : []]);
    offered.id = "offered";
    $("trays").prepend(offered);
  }
  for (const node of document.querySelectorAll("[data-thing]")) {
    const { thing, owner } = node.dataset;
    const mayAct = !owner || players.includes(owner);
    node.classList.toggle("lit", mayAct && lit.some(({ id }) => id === thing));
    node.setAttribute("aria-pressed", mayAct && picked.includes(thing));
  }
  $("offers").replaceChildren(...offers.map(offer).sort(picked.length ? byResults : () => 0));
  $("more").textContent = `Show ${more} more`;
  $("more").hidden = !more;
  $("decision").classList.toggle("picking", picked.length > 0);
  $("help").hidden = picked.length > 0;
}

// A figure's numbers may be too small for the map, so they are read out with its text.
export function drawReading(text, thing) {
  const { players = [], canHint } = position.question;
  const state = thing && allOf(thing).find((node) => node.matches(".chip, .panel, .hero"))?.querySelector(".note");
  const isBusy = Boolean(text) || $("decision").classList.contains("picking");
  $("reading").textContent = state ? `${text}\nNow: ${state.textContent}` : text;
  $("answers").scrollTop = 0;
  $("clear").hidden = !isBusy;
  $("hint").hidden = isBusy || !canHint;
  $("forecast").hidden = isBusy || !players.length || !position.canForecast;
}

export function drawNotice(notice) {
  $("notice").replaceChildren(...(notice ? ruled("p", notice).childNodes : []));
}
