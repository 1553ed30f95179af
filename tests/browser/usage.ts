// How a TypeScript client uses the generated types. Each expected error must really be one.

import type { Action, ActionDocument } from "./types/board_game.action.schema.js";
import type { Event } from "./types/board_game.event.schema.js";
import type { Plan } from "./types/board_game.plan.schema.js";
import type { Preview } from "./types/board_game.preview.schema.js";
import type { ViewDocument } from "./types/board_game.view.schema.js";
import type { Action as CardGameAction } from "./types/card_game.action.schema.js";

export function request(action: Action): ActionDocument {
  return { format: "gowrules", version: 1, game: "board_game", kind: "action", data: action };
}

export function reachableZones({ data: view }: ViewDocument): string[] {
  const actions = view.decision?.actions ?? [];
  return actions.flatMap((action) => (action.type === "step_to" ? [action.zone] : []));
}

export function wounds(event: Event): number {
  return event.type === "wounded" ? event.amount : 0;
}

export function woundsAhead(preview: Preview): number {
  return preview.events.map(wounds).reduce((sum, more) => sum + more, 0);
}

export function piecewise(plan: Plan): ActionDocument[] {
  return plan.actions.map(request);
}

export function cards({ data: view }: ViewDocument): number {
  // @ts-expect-error A light view has no content.
  return view.content.cards.length;
}

request({ type: "fill_slot", slot: 0, card: "red_1" });

// @ts-expect-error A step needs its Zone.
request({ type: "step_to" });

// @ts-expect-error A slot is a number.
request({ type: "fill_slot", slot: "0", card: "red_1" });

const takeHit: CardGameAction = { type: "take_hit" };
// @ts-expect-error This is another game's action.
request(takeHit);

export function round({ data: view }: ViewDocument): string {
  // @ts-expect-error A round is a number.
  return view.round;
}
