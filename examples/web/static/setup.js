// The form for a new game. It is remembered, with the pack.

import { $ } from "./dom.js";
import { remember, settings, takeFiles } from "./storage.js";

const form = $("setup").querySelector("form");
const fields = form.elements;
const fault = form.querySelector(".fault");
const REMEMBERED = ["game", "scenario", "players", "chance"];

const packed = (files) => files.map(([name, bytes]) => [name, Array.from(bytes, (it) => String.fromCharCode(it)).join("")]);
const unpacked = (files) => files.map(([name, text]) => [name, Uint8Array.from(text, (it) => it.charCodeAt(0))]);

function choose(select, value) {
  if ([...select.options].some((it) => it.value === value && !it.disabled)) select.value = value;
}

// `start` takes the engine's answer. The result opens the form, perhaps with a fault to tell.
export function setUp(engine, start) {
  let pack = unpacked(settings().pack ?? []);

  function refresh() {
    const { game = fields.game.value, scenarios = {}, error = "" } = engine.usePack(fields.game.value, pack);
    fields.game.value = game;
    fields.scenario.replaceChildren(...Object.entries(scenarios).map(([id, name]) => new Option(name, id)));
    fields.scenario.parentElement.hidden = !fields.scenario.length;
    for (const option of fields.players.options) option.disabled = (option.dataset.game ?? game) !== game;
    fields.players.value = "2";
    for (const name of REMEMBERED.slice(1)) choose(fields[name], settings()[name]);
    fields.seed.disabled = fields.chance.value === "table";
    $("pack").hidden = !pack.length;
    $("pack").firstChild.textContent = `Using ${pack.map(([name]) => name).join(", ")}.`;
    fault.textContent = error;
    $("start").disabled = Boolean(error);
  }

  function usePack(files) {
    pack = files;
    refresh();
    remember({ game: fields.game.value });
    remember({ pack: packed(pack) }) || remember({ pack: [] });
  }

  fields.game.onchange = $("pack").lastChild.onclick = () => usePack([]);
  fields.pack.onchange = async () => usePack(await takeFiles(fields.pack));
  for (const name of REMEMBERED.slice(1)) {
    fields[name].onchange = () => {
      remember({ [name]: fields[name].value });
      fields.seed.disabled = fields.chance.value === "table";
    };
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const seed = fields.seed.disabled ? null : Number(fields.seed.value);
    const answer = engine.call("start", fields.game.value, seed, Number(fields.players.value), fields.scenario.value);
    fault.textContent = answer.error ?? "";
    if (answer.error) return;
    $("setup").close();
    start(answer);
  };

  return (problem) => {
    fields.seed.value = Math.floor(Math.random() * 1e6);
    choose(fields.game, settings().game);
    refresh();
    if (problem) fault.textContent = problem;
    $("setup").showModal();
  };
}
