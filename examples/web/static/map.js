// The engine's picture, and the news played out on it.

import { $, allOf } from "./dom.js";

const BEAT = 900;
const pieceOf = (id) => allOf(id, $("board")).find((node) => !node.classList.contains("zone"));
const zoneOf = (id) => allOf(id, $("board")).find((node) => node.classList.contains("zone"));
let showing = 0;

function middle(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export const mapSize = () => [$("board").clientWidth, $("board").clientHeight].map((side) => Math.max(200, side));

export function drawMap(svg, news = []) {
  const moves = news.filter(({ actor, to }) => to && pieceOf(actor));
  const origins = new Map(moves.map(({ actor }) => [actor, middle(pieceOf(actor))]));
  // The engine escapes all text in its pictures.
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const node of picture.querySelectorAll("[data-thing]")) {
    node.classList.toggle("zone", /^(zone|column)-/.test(node.id));
    node.setAttribute("tabindex", 0);
    node.setAttribute("role", "button");
  }
  // A pack can name some IDs, so none is left to be mistaken for one of the page's.
  for (const node of picture.querySelectorAll("[id]")) node.removeAttribute("id");
  picture.setAttribute("role", "group");
  $("board").replaceChildren(picture);
  playOut(news.filter(({ style, to }) => to || style === "threat"), origins);
}

// Skips what is left of the news, so that nobody has to wait for it.
export function catchUp() {
  showing++;
  $("caption").textContent = "";
  for (const node of $("board").querySelectorAll("[data-thing]")) node.style.translate = "";
  for (const animation of $("board").getAnimations({ subtree: true })) animation.cancel();
}

// The picture shows the end, so each figure is put back where it was, and then walks there.
async function playOut(beats, origins) {
  catchUp();
  const show = showing;
  const ends = new Map([...origins.keys()].filter(pieceOf).map((id) => [id, middle(pieceOf(id))]));
  const offset = (id, point) => point.map((value, axis) => `${value - ends.get(id)[axis]}px`).join(" ");
  for (const id of ends.keys()) pieceOf(id).style.translate = offset(id, origins.get(id));
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : BEAT * 0.7;
  for (const [at, { text, actor, to }] of beats.entries()) {
    $("caption").textContent = text;
    const piece = actor && pieceOf(actor);
    if (to && ends.has(actor)) {
      const goesOn = beats.slice(at + 1).some((later) => later.to && later.actor === actor);
      const way = [piece.style.translate, goesOn ? offset(actor, middle(zoneOf(to))) : "0px 0px"];
      piece.style.translate = way[1];
      piece.animate({ translate: way }, { duration, easing: "ease-in-out" });
    } else {
      piece?.animate({ opacity: [1, 0.2, 1] }, { duration });
    }
    await new Promise((done) => setTimeout(done, Math.max(BEAT, 25 * text.length)));
    if (show !== showing) return;
  }
  catchUp();
}
