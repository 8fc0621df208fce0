"""The pieces as pictures: fuel tokens, houses, plant cards and the fuel track."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from companion.components.fuel import Fuels, Plant, fuels_of
from companion.ui.kit import svg

_SHAPES = {
    "coal": ((-0.42, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42)),
    "garbage": ((0, -0.48), (0.5, 0.42), (-0.5, 0.42)),
    "gas": ((0, 0.48), (0.5, -0.42), (-0.5, -0.42)),
    "uranium": ((0, -0.54), (0.46, 0), (0, 0.54), (-0.46, 0)),
    "house": ((0, -0.56), (0.5, -0.14), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.14)),
}
HEAP = 44
"""The room for a count and a token beside it."""
SLOT = 11
"""The least room that a token has on a track."""


def _shape(name: str, x: float, y: float, size: float) -> str:
    return svg.through(*((x + across * size, y + down * size) for across, down in _SHAPES[name])) + "Z"


@lru_cache(maxsize=1024)
def token(fuel: str, x: float, y: float, size: float, edge: str = "muted", weight: float = 1) -> str:
    if len(mix := fuels_of(fuel)) > 1:
        shifts = ((0.4 * at / (len(mix) - 1) - 0.2) * size for at in range(len(mix)))
        return "".join(token(each, x + by, y + by, 0.75 * size, edge) for each, by in zip(mix, shifts, strict=True))
    if fuel in _SHAPES:
        return svg.path(_shape(fuel, x, y, size), fuel, edge, weight)
    return svg.disc(x, y, 0.46 * size, fuel, edge, weight)


@lru_cache(maxsize=1024)
def house(x: float, y: float, size: float, colour: str, label: str) -> str:
    words = svg.letters(x, y + 0.1 * size, label, svg.fitted(label, 0.72 * size, 0.9 * size), f"on-{colour}")
    return svg.path(_shape("house", x, y, size), colour, "text", size / 18) + words


def colour_of(plant: Plant) -> str:
    return "uranium" if plant.mines else "hybrid" if plant.is_hybrid else plant.fuel


def _intake(plant: Plant, x: float, y: float, room: float, size: float) -> str:
    """The tokens that one run burns, or that a mine gives."""
    count, fuel = (plant.mines, "uranium") if plant.mines else (plant.burns, plant.fuel)
    if not count:
        return svg.letters(x, y, "≈", 1.5 * size, "none")
    size = min(size, room / count / 1.1)
    return "".join(token(fuel, x + (at - (count - 1) / 2) * 1.1 * size, y, size, "black") for at in range(count))


@lru_cache(maxsize=256)
def card(number: int, plant: Plant, fuel_name: str, across: float, down: float) -> str:
    """Its number, what it burns, and a house with the cities that it powers."""
    middle, colour, band = across / 2, colour_of(plant), 0.3 * down
    return "".join(
        (
            svg.rect(0, 0, across, down, "card", 6, "faint"),
            svg.rect(0, 0, across, band, colour, 6),
            svg.letters(middle, band / 2, str(number), svg.fitted(str(number), 0.85 * band, across), f"on-{colour}"),
            _intake(plant, middle, 0.43 * down, across - 6, 0.18 * down),
            svg.letters(middle, 0.605 * down, fuel_name, svg.fitted(fuel_name, 0.13 * down, across - 4), "on-card"),
            "" if plant.mines else house(middle, 0.835 * down, 0.26 * down, "grey", str(plant.powers)),
        )
    )


@lru_cache(maxsize=256)
def small_card(number: int, plant: Plant, x: float, across: float, down: float) -> str:
    """The same, lying on its side."""
    colour, band = colour_of(plant), 0.4 * across
    middle = x + (band + across) / 2
    return "".join(
        (
            svg.rect(x, 1, across, down - 2, "card", 4, "faint"),
            svg.rect(x, 1, band, down - 2, colour, 4),
            svg.letters(x + band / 2, down / 2, str(number), svg.fitted(str(number), 20, band - 2), f"on-{colour}"),
            _intake(plant, middle, 0.25 * down, across - band - 3, 0.3 * down),
            "" if plant.mines else house(middle, 0.7 * down, 0.46 * down, "grey", str(plant.powers)),
        )
    )


def heap(fuel: Fuels, left: float, down: float) -> str:
    """A count and a token for each fuel, in columns of two."""
    kinds, parts = list(fuel.named()), []
    for at, (kind, count) in enumerate(kinds):
        x, y = left + HEAP * (at // 2), down * (0.5 if len(kinds) == 1 else 0.27 + at % 2 * 0.48)
        parts += [svg.line(x + 22 - svg.length(str(count), 17), y, str(count), 17, "bold"), token(kind, x + 32, y, 14)]
    return "".join(parts)


def _in_view(groups: Sequence[tuple[int, list[int]]], first: int, room: float) -> Sequence[tuple[int, list[int]]]:
    """A narrow track leaves out its empty end first, and then its dear end."""

    def fits() -> bool:
        return sum(len(slots) + 0.6 for _, slots in groups) * SLOT <= room or len(groups) == 1

    while not fits() and groups[0][1][-1] < first:
        groups = groups[1:]
    while not fits():
        groups = groups[:-1]
    return groups


@lru_cache(maxsize=128)
def track(prices: tuple[int, ...], filled: int, marked: int, fuel: str, x: float, across: float, down: float) -> str:
    """A box for each price, with its tokens in it. The `marked` cheapest are ringed."""
    first, parts = len(prices) - filled, []
    every = [(price, list(slots)) for price, slots in groupby(range(len(prices)), prices.__getitem__)]
    groups = _in_view(every, first, across)
    pitch = across / max(1, sum(len(slots) + 0.6 for _, slots in groups))
    size = min(0.9 * pitch, 0.42 * down)
    for price, slots in groups:
        box, is_marked = (len(slots) + 0.6) * pitch - 3, any(first <= slot < first + marked for slot in slots)
        parts.append(svg.rect(x, 1.5, box, down - 3, "key2", 4, "accent" if is_marked else "", 2))
        ink = "text" if slots[-1] >= first else "muted"
        parts.append(
            svg.letters(
                x + box / 2, 0.26 * down, str(price), svg.fitted(str(price), 14, box), ink, bold=slots[-1] >= first
            )
        )
        for at, slot in enumerate(slots):
            centre = x + box / 2 + (at - (len(slots) - 1) / 2) * pitch, 0.68 * down
            if slot < first:
                parts.append(svg.disc(*centre, 2, "faint"))
            else:
                parts.append(token(fuel, *centre, size, *(("accent", 2.5) if slot < first + marked else ("muted", 1))))
        x += box + 3
    return "".join(parts)
