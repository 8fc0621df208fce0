"""Chores that follow each other and share a line, for a list that would be long. Their reasons are left out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from companion.advice.guests import ForGuest
from companion.components.text import N_
from companion.engine.facts import TO_THE_BOX, UNDER_THE_DECK, Chore, ChoreKind, Do
from companion.engine.position import Position
from companion.words import chores, nouns
from companion.words.language import t, tn

Lines = Iterator[tuple[Chore, str]]
"""Each line with the first of the chores that it stands for."""

SORTED_IN = (Do.ADD_PLANT, Do.OFFER_PLANT)
_OF_THE_MARKET = {*SORTED_IN, Do.SHUFFLE, Do.DECK_EMPTY, Do.STEP3_JOINS, Do.STEP3_LEAVES}
_SALES: dict[tuple[ChoreKind, ...], str] = {
    (Do.BUY_PLANT, Do.SCRAP): N_("{player} pays {amount}, takes plant {plant} and boxes {old}"),
    (ForGuest.GIVE_PLANT, ForGuest.TAKE_PLANT): N_("Give {player} plant {plant}, and box its plant {old}"),
}


def _plants(jobs: Sequence[Chore]) -> str:
    return tn("plant {cards}", "plants {cards}", len(jobs), cards=nouns.listed(job.facts["plant"] for job in jobs))


def _deck_lines(position: Position, jobs: Sequence[Chore]) -> Lines:
    """Keeps the order of these chores, which decides what is drawn."""
    lines: list[tuple[Chore, str]] = []
    for place, run in groupby(jobs, lambda job: job.kind.sends):
        if place:
            put = list(run)
            lines.append((put[0], t(place, plants=_plants(put))))
            continue
        for job in run:
            if job.kind is Do.SHUFFLE and lines and lines[-1][0].kind.sends == UNDER_THE_DECK:
                lines[-1] = lines[-1][0], t("{chore}, and shuffle", chore=lines[-1][1])
            else:
                lines.append((job, chores.chore(position, job)))
    return iter(lines)


def _box_and_sort(jobs: Sequence[Chore]) -> str:
    cards = nouns.listed(sorted(job.facts["plant"] for job in jobs if job.kind in SORTED_IN))
    plants, kinds = [job for job in jobs if job.kind.sends == TO_THE_BOX], {job.kind for job in jobs}
    if Do.STEP3_LEAVES in kinds:
        boxed = t("{plants} and the Step 3 card", plants=_plants(plants)) if plants else t("the Step 3 card")
    elif plants:
        boxed = _plants(plants)
    else:
        return t("Sort these cards into the market: {cards}", cards=cards)
    if kinds.isdisjoint(SORTED_IN):
        return t("Box {plants}", plants=boxed)
    return t("Box {plants}, and sort in {cards}", plants=boxed, cards=cards)


def _is_not_undone(job: Chore, later: Sequence[Chore]) -> bool:
    """Whether no later chore undoes this one.

    A card that comes into the market and leaves again is only said to leave.
    """
    if job.kind is Do.STEP3_JOINS:
        return all(each.kind is not Do.STEP3_LEAVES for each in later)
    return job.kind not in SORTED_IN or all(each.facts.get("plant") != job.facts["plant"] for each in later)


def _market_lines(position: Position, run: Sequence[Chore]) -> Lines:
    jobs = [job for at, job in enumerate(run) if _is_not_undone(job, run[at + 1 :])]
    moved = [job for job in jobs if job.kind in (*SORTED_IN, Do.STEP3_LEAVES) or job.kind.sends == TO_THE_BOX]
    yield from _deck_lines(position, [job for job in jobs if job not in moved])
    if moved:
        yield moved[0], _box_and_sort(moved) if len(moved) > 1 else chores.chore(position, moved[0])
    if len(moved) > 1:
        yield from ((job, t(job.kind.besides)) for job in moved if job.kind.besides)


def _sale_lines(position: Position, run: Sequence[Chore]) -> Lines:
    text = _SALES.get(tuple(job.kind for job in run))
    if text and run[0].facts["player"] == run[1].facts["player"]:
        yield run[0], t(text, **run[0].facts, old=run[1].facts["plant"])
    else:
        yield from ((job, chores.chore(position, job)) for job in run)


def sharing(position: Position, job: Chore) -> Callable[[Position, Sequence[Chore]], Lines] | None:
    """Gives the function that words this chore together with its neighbours, if it can share their line.

    A guess cannot, nor can a chore that the game's rules word in their own way, except one of sorting.
    """
    if job.is_guess or (job.kind.name in position.rules.wording and job.kind not in SORTED_IN):
        return None
    if job.kind in _OF_THE_MARKET or job.kind.sends:
        return _market_lines
    return _sale_lines if any(job.kind in kinds for kinds in _SALES) else None
