"""How Help lists the spaces of a city."""

from collections.abc import Iterable

from companion.components.text import N_, Sentence, sentence


def city_spaces(cities: Iterable[str], spaces: Iterable[tuple[int, int]]) -> Sentence:
    each = [sentence(N_("{price} from Step {step}"), price=price, step=step) for price, step in spaces]
    return sentence(N_("Spaces in {cities}: {tracks}."), cities=sorted(cities), tracks=each)
