"""Brings the figures of a table's board file, or of a save or a record, from an earlier form to today's.

Release 0.1 had switches under `terms` where there are now named rules. Up to 0.3, a board had a switch for the
Trust, and a mine was a kind of plant. The shipped tables are in today's form, and never come here.
"""

from typing import Any

Data = dict[str, Any]

_SWITCHES = {
    "outgrown": "outgrown",
    "discount": "discount",
    "order_after_auction": "auction-first",
    "step2_in_bureaucracy": "late-step2",
    "cities_break_ties": "cities-break-ties",
}
_NUMBERS = {
    "unsold_leave": ("rules", "unsold", "leave"),
    "last_uranium_plant": ("rules", "uranium-stop", "plant"),
    "supply_coal_price": ("rules", "coal-store", "price"),
    "trust_houses": ("variants", "trust", "houses"),
    "first_game_cities": ("variants", "first-game", "cities"),
}
_DECK = "shuffled-deck"


def _is_off(value: object) -> bool:
    return str(value).lower() in ("0", "false")


def _upgrade_deck(terms: Data, rules: Data) -> None:
    deck: Data = {key: terms.pop(key) for key in ("removed", "removed_plugs", "plugs_up_to") if key in terms}
    top_card = terms.pop("top_card", None)
    if isinstance(rules.get(_DECK, {}), dict) and (deck or top_card is not None):
        deck = rules[_DECK] = {**rules.get(_DECK, {}), **deck}
        if not _is_off(deck.get("plugs_up_to", 0)):
            deck["top"] = []
        elif top_card is not None:
            deck["top"] = [top_card]
    if (plan := terms.pop("plan", None)) is not None:
        known = rules.get("planned-deck")
        rules["planned-deck"] = {**known, **plan} if isinstance(known, dict) and isinstance(plan, dict) else plan
    if "planned-deck" in rules:
        rules.pop(_DECK, None)


def _upgrade_switches(figures: Data) -> None:
    terms, rules = figures["terms"], figures["rules"]
    deck = rules.get(_DECK)
    # The discount token came only with a deck of plugs and sockets.
    if "discount" in terms and not (isinstance(deck, dict) and deck.get("plugs_up_to")):
        terms["discount"] = False
    for key, name in _SWITCHES.items():
        if key not in terms:
            continue
        if _is_off(terms.pop(key)):
            rules.pop(name, None)
        else:
            rules.setdefault(name, {})
    for key, (section, name, parameter) in _NUMBERS.items():
        if key not in terms:
            continue
        if _is_off(value := terms.pop(key)):
            figures[section].pop(name, None)
        else:
            figures[section][name] = {parameter: value}


def _upgrade_national_cities(board: Data, rules: Data) -> None:
    if not isinstance(board.get("cities"), dict):
        return
    cities = board["cities"] = dict(board["cities"])
    for name, city in cities.items():
        if not isinstance(city, dict) or "national" not in city:
            continue
        cities[name] = {key: value for key, value in city.items() if key != "national"}
        known = rules.get("national-cities")
        listed = known.get("cities") if isinstance(known, dict) else None
        others = [other for other in listed if other != name] if isinstance(listed, list) else []
        if others or not _is_off(city["national"]):
            rules["national-cities"] = {"cities": others if _is_off(city["national"]) else [*others, name]}
        else:
            rules.pop("national-cities", None)


def _upgrade_trust(figures: Data, *, names_rules: bool) -> None:
    # Release 0.1 named no rules, and left the switch out where it was off.
    switch, variants = figures["board"].pop("trust", None if names_rules else False), figures["variants"]
    if _is_off(switch):
        variants.pop("trust", None)
    # The switch allowed the Trust on any board, except that fuel by single tokens was a fault beside it.
    elif switch and names_rules and isinstance(variants.get("trust"), dict) and "one-token" not in figures["rules"]:
        variants["trust"] = variants["trust"] | {"anywhere": True}


def _is_mine(card: object) -> bool:
    return isinstance(card, dict) and str(card.get("fuel")).lower() == "mine"


def upgraded_plants(holder: Any) -> Any:
    """Returns figures or a deck with each mine as the uranium plant that is printed on its card."""
    plants = holder.get("plants") if isinstance(holder, dict) else None
    if not isinstance(plants, dict):
        return holder
    mines = {number: card.get("mines", 0) for number, card in plants.items() if _is_mine(card)}
    printed = {number: {"fuel": "uranium", "burns": 1, "powers": units} for number, units in mines.items()}
    return holder | {"plants": plants | printed}


def _upgrade_mines(figures: Data) -> None:
    rule, plants = figures["rules"].get("mines"), figures.get("plants")
    mines = [number for number, card in plants.items() if _is_mine(card)] if isinstance(plants, dict) else []
    if mines and isinstance(rule, dict) and _is_off(rule.get("from_uranium_plants", False)):
        figures["rules"]["mines"] = rule | {"plants": mines}
    figures.update(upgraded_plants(figures))


def upgraded(data: Any) -> Any:
    """Returns the same figures in today's form. What is malformed is passed on, for validation to name."""
    sections = ("board", "terms", "rules", "variants")
    if not isinstance(data, dict) or not all(isinstance(data.get(key, {}), dict) for key in sections):
        return data
    figures = {**data, **{key: dict(data.get(key, {})) for key in sections}}
    _upgrade_deck(figures["terms"], figures["rules"])
    _upgrade_switches(figures)
    _upgrade_national_cities(figures["board"], figures["rules"])
    _upgrade_mines(figures)
    _upgrade_trust(figures, names_rules="rules" in data)
    return figures
