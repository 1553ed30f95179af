"""Well-typed actions, mostly wrong, made up from the action schema and a position's own words."""

import json
import re

import gowrules
from gowrules.games import package_named
from tests.formats.guard.schemas import alternatives, printed_by, records_in, resolved
from tests.formats.guard.store import data_of


class Guesser:
    def __init__(self, game, random):
        schema = json.loads(printed_by("schema", "action", "--game", game))
        self.defs, self.random, self.union = schema["$defs"], random, package_named(game).Action
        self.classes = records_in(schema["properties"]["data"], self.defs)

    def guesses(self, state, count, *, of_every_class=False):
        """Some actions for a position: about half are legal ones with a field changed."""
        legal = gowrules.legal_actions(state)
        near = [data_of(it) for it in self.random.sample(legal, min(len(legal), 12))]
        pools = (near, near, state.players, data_of(state), data_of(state), ["unheard_of"])
        self.pools = [re.findall(r'"([^"]+)"[,\]}]', json.dumps(it)) or ["x"] for it in pools]
        made = [self.value(cls) for cls in self.classes.values() if of_every_class]
        for _ in range(count):
            data = self.random.choice(near) if near else {}
            if len(data) > 1 and self.random.random() < 0.6:
                name = self.random.choice([name for name in data if name != "type"])
                made.append(
                    data | {name: self.value(self.classes[data["type"]]["properties"][name])}
                )
            else:
                made.append(self.value(self.random.choice(list(self.classes.values()))))
        return [action for action in map(self.action, made) if action is not None]

    def action(self, data):
        try:
            return gowrules.from_json(json.dumps(data), self.union)
        except gowrules.FormatError:
            return None

    def value(self, schema):
        schema = resolved(self.random.choice(alternatives(schema, self.defs)), self.defs)
        match schema:
            case {"const": value}:
                return value
            case {"enum": values}:
                return self.random.choice(values)
            case {"properties": fields, "required": required}:
                given = [name for name in fields if name in required or self.random.random() < 0.5]
                return {name: self.value(fields[name]) for name in given}
            case {"prefixItems": items}:
                return [self.value(item) for item in items]
            case {"items": item}:
                size = self.small(schema.get("minItems", 0), schema.get("maxItems", 3), spread=2)
                return [self.value(item) for _ in range(size)]
            case {"type": "integer"}:
                spread = self.random.choice((2, 12))
                return self.small(schema.get("minimum", -1), schema.get("maximum", 12), spread)
            case {"type": "string"}:
                return self.random.choice(self.random.choice(self.pools))
            case {"type": "boolean"}:
                return self.random.random() < 0.5
        return None

    def small(self, low, high, spread):
        low = min(max(low, -2), high)
        return self.random.randint(low, min(high, max(low, 0) + spread))
