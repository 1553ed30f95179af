// Draws a screen. Words go in as text nodes, never as HTML, so a pack's text stays text.

export const $ = (id) => document.getElementById(id);

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

export function offerButton({ offer, steps }) {
  const button = make("button", "", ...steps.map((step) => make("span", "", step)));
  button.dataset.offer = offer;
  return button;
}

function card({ id, name, text, style, colours, badge, note, lit }) {
  const wrapping = text.replaceAll("/", "/\u200b"); // "red/blue/yellow" may break after a slash.
  const parts = Object.entries({ badge, name, text: wrapping, note }).filter(([, words]) => words);
  const node = make("button", `card ${style}`, ...parts.map(([part, words]) => make("span", part, words)));
  const stripes = (colours.length ? colours : ["plain"]).map((colour) => `var(--${colour})`);
  node.style.setProperty("--paint", `linear-gradient(110deg, ${[stripes[0], ...stripes]})`);
  node.classList.toggle("highlight", lit);
  node.title = `${name}: ${text}`;
  node.dataset.thing = id;
  return node;
}

function tray({ name, cards, active }) {
  const chips = make("div", "chips", ...cards.filter((each) => each.style === "chip").map(card));
  const row = make("div", "row", ...cards.filter((each) => each.style !== "chip").map(card));
  return make("section", active ? "tray active" : "tray", make("h2", "", name), row, chips);
}

function picture({ svg, clickable }) {
  // The engine escapes all text in its pictures.
  const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
  for (const node of clickable.map((id) => parsed.getElementById(id)).filter(Boolean)) {
    node.dataset.thing = node.id;
    if (node.classList.contains("highlight")) {
      node.setAttribute("tabindex", 0);
      node.setAttribute("role", "button");
    }
  }
  // A pack can name some IDs, so none is left to be mistaken for one of the page's.
  for (const node of parsed.querySelectorAll("[id]")) node.removeAttribute("id");
  parsed.documentElement.setAttribute("role", "group");
  return parsed.documentElement;
}

function logLine({ text, rule, heading, threat }) {
  const line = make("li", heading ? "heading" : threat ? "threat" : "", text);
  line.title = rule;
  return line;
}

export function draw(screen) {
  $("board").replaceChildren(picture(screen));
  const waiting = make("div", "waiting", ...screen.trays.filter(({ active }) => !active).map(tray));
  $("trays").replaceChildren(...screen.trays.filter(({ active }) => active).map(tray), waiting);
  for (const id of ["briefing", "prompt", "rule"]) $(id).textContent = screen[id];
  $("decision").classList.toggle("over", screen.over);
  $("draft").replaceChildren(...screen.draft.map((step) => make("li", "", step)));
  $("buttons").replaceChildren(...screen.buttons.map(offerButton));
  $("log").replaceChildren(...screen.log.map(logLine));
  $("log").scrollTop = $("log").scrollHeight;
  $("undo").disabled = !screen.canUndo;
}
