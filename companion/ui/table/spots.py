"""The chores that the table shows where they happen: payouts beside the players' money, and refills on the tracks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.facts import Chore, Do
from companion.engine.fuel_market import choose_market, slot_prices
from companion.engine.position import Position
from companion.words import nouns
from companion.words.language import t
from companion.words.shared_lines import SORTED_IN


@dataclass
class Spots:
    incomes: dict[str, int] = field(default_factory=dict)
    guessed: set[str] = field(default_factory=set)
    """The players whose income was worked out from a guess."""
    burnt: dict[str, Fuels] = field(default_factory=dict)
    refills: dict[tuple[str, str], int] = field(default_factory=dict)
    """The tokens to add, by market and fuel."""
    new_cards: set[int] = field(default_factory=set)
    """The cards to sort into the market."""
    groups: list[tuple[list[Chore], str]] = field(default_factory=list)
    """The chores that are shown on the table, and the one line that stands for them in the list."""

    def line_for(self, job: Chore) -> str | None:
        """Gives a group's line for its first chore, "" for its others, and None for a chore in no group."""
        for jobs, line in self.groups:
            if any(job is each for each in jobs):
                return line if job is jobs[0] else ""
        return None

    def returned(self, name: str) -> Fuels:
        return self.burnt.get(name, NO_FUEL)


def _market(position: Position, refill: Chore) -> str:
    return choose_market(position, refill.facts.get("market"))


def _lies_as_refilled(position: Position, refill: Chore) -> bool:
    market, fuel = _market(position, refill), refill.facts["kind"]
    cheapest = slot_prices(position, market, fuel)[-position.fuel[market].of(fuel) :][: refill.facts["count"]]
    return Counter(cheapest) == dict(refill.facts["slots"])


def _add_payouts(spots: Spots, jobs: Sequence[Chore]) -> None:
    """Marks the players with their incomes and burnt fuel, unless a player has more than one of either.

    Computer players can play several rounds in one go, and a mark shows one round's figures.
    """
    earned, burnt = ([job for job in jobs if job.kind is kind] for kind in (Do.EARN, Do.BURN))
    incomes = {job.facts["player"]: job.facts["amount"] for job in earned}
    returns = {job.facts["player"]: job.facts["fuel"] for job in burnt}
    if (earned or burnt) and (len(incomes), len(returns)) == (len(earned), len(burnt)):
        spots.incomes, spots.burnt = incomes, returns
        spots.guessed = {job.facts["player"] for job in earned if job.is_guess}
        if earned:
            line = t("Pay out, and take back the burnt fuel") if burnt else t("Pay out, as marked")
        else:
            line = t("Take back the burnt fuel, as marked")
        spots.groups.append(([*earned, *burnt], line))


def _add_refills(spots: Spots, position: Position, jobs: Sequence[Chore]) -> None:
    refills = [job for job in jobs if job.kind is Do.REFILL]
    tracks = {(_market(position, job), job.facts["kind"]): job.facts["count"] for job in refills}
    if refills and len(tracks) == len(refills) and all(_lies_as_refilled(position, job) for job in refills):
        spots.refills = tracks
        heaps = {
            market: nouns.listed(
                f"{count} {nouns.fuel_kind(position.rules, fuel)}"
                for (each, fuel), count in tracks.items()
                if each == market
            )
            for market, _ in tracks
        }
        named = [f"{nouns.noun(market)}: {heap}" if len(position.fuel) > 1 else heap for market, heap in heaps.items()]
        line = t("Add the marked fuel: {fuel}", fuel="; ".join(named))
        is_guess = any(job.is_guess for job in refills)
        # The marks already allow for a supply that ran short.
        refills += [job for job in jobs if job.kind is Do.REFILL_SHORT]
        spots.groups.append((refills, t("{chore} (a guess)", chore=line) if is_guess else line))


def find_spots(position: Position, jobs: Sequence[Chore]) -> Spots:
    spots = Spots(new_cards={job.facts["plant"] for job in jobs if job.kind in SORTED_IN})
    _add_payouts(spots, jobs)
    _add_refills(spots, position, jobs)
    return spots
