"""What a review says about a turning point."""

from collections.abc import Iterator, Mapping
from typing import Any

from companion.advice.review import Moment
from companion.engine.moves import Build, Move, Offer
from companion.words import nouns
from companion.words.language import t, tn


def what_happened(moment: Moment) -> str:
    """Gives the move that was made, as a short heading with no name and no full stop."""
    facts: Mapping[str, Any] = moment.facts
    words = nouns.worded(facts)
    match moment.why:
        case "opened-high" | "no-plant" | "other-plant":
            return t("Paid {price} for plant {plant}", **words)
        case "passed":
            return t("Bought no plant with {money} in hand", **words)
        case "dropped-out":
            return t("Dropped out of plant {plant} at {price}", **words)
        case "scrapped":
            return t("Scrapped plant {plant}", **words)
        case "more-fuel" | "less-fuel" | "stock":
            if any(facts["bought"]):
                return t("Paid {paid} for {bought}", **words)
            return t("Stopped buying fuel") if facts["is_by_token"] else t("Bought no fuel")
        case "run":
            return tn("Powered {n} city for {earned}", "Powered {n} cities for {earned}", facts["had"], **words)
    if not facts["built"]:
        return t("Built nothing with {money} in hand", **words)
    return tn("Paid {paid} for {n} city", "Paid {paid} for {n} cities", facts["built"], **words)


def _other_plant(own: Mapping[str, Any], other: Mapping[str, Any]) -> Iterator[str]:
    words = nouns.worded(other)
    if other["powers"] == own["powers"]:
        yield t("Plant {plant} powers as many, and was on offer from {minimum}.", **words)
    else:
        yield t(
            "Plant {plant} was on offer from {minimum}, and powers {powers} against {own}.", own=own["powers"], **words
        )
    if other["fuel"] is not None and own["fuel"] is None:
        yield t("The market has too little fuel for plant {scrapped}.", scrapped=own["plant"])
    elif other["fuel"] is not None and other["fuel"] < own["fuel"]:
        yield t("Its fuel for one run cost {fuel}, against {own}.", own=own["fuel"], **words)


def _would_add(facts: Mapping[str, Any]) -> str:
    if facts["capacity"] > facts["had"]:
        return t("It would have raised the capacity from {had} to {capacity}.", **nouns.worded(facts))
    if facts["scrapped"] is None or facts["fuel"] is None:
        return t("It looks worth more than that.")
    return t("It would have replaced plant {scrapped}, with fuel for one run at {fuel}.", **nouns.worded(facts))


def _in_the_auction(why: str, facts: Mapping[str, Any], better: Move) -> Iterator[str]:
    words = nouns.worded(facts)
    if why == "opened-high":
        yield t("The bidding could have opened at {minimum}.", **words)
    elif why == "other-plant":
        yield from [t("Letting it go looks better.")] * (not isinstance(better, Offer))
        yield from _other_plant(facts, facts["other"])
    elif why == "no-plant" and facts["capacity"] > facts["had"]:
        yield t("It raised the capacity from {had} to {capacity}, but keeping the money looks better.", **words)
    elif why == "no-plant":
        yield t("It added no capacity, and keeping the money looks better.")
    elif why == "passed":
        yield t("Plant {plant} was on offer from {minimum}.", **words)
        yield _would_add(facts)
    else:
        yield t("Bidding on looks better.")
        yield _would_add(facts)
    if "worth" in facts:
        yield t("Plant {plant} looks worth up to {worth}.", **words)


def _with_fuel(why: str, facts: Mapping[str, Any]) -> Iterator[str]:
    words = nouns.worded(facts)
    if why == "more-fuel":
        yield t("Buying {fuel} for {cost} would have given an output of {output}, not {had}.", **words)
        yield from [t("It turned out to be the last round.")] * facts["is_last"]
    elif why == "stock":
        yield t("Buying {fuel} for {cost} would have left more in store for the next round.", **words)
    else:
        if any(facts["fuel"]):
            yield t("Buying {fuel} instead would have kept {saved} for cities and plants.", **words)
        else:
            yield t("Buying nothing would have kept {saved} for cities and plants.", **words)
        if facts["output"] == facts["had"]:
            yield t("The output would still have been {output}.", **words)
        else:
            yield t("The output would have been {output}, not {had}.", **words)


def _in_building(why: str, facts: Mapping[str, Any], better: Build) -> Iterator[str]:
    words, count = {**nouns.worded(facts), "cities": nouns.listed(better.cities)}, len(better.cities)
    if why == "other-order":
        yield t("In the order {cities}, the same cities cost {cost}.", **words)
    elif why == "cheaper-cities":
        yield tn(
            "The cheapest city cost {cost}, not {paid}: {cities}.",
            "The cheapest {n} cities cost {cost}, not {paid}: {cities}.",
            count,
            **words,
        )
        yield from [t("The dearer choice does not look worth the difference.")] * (not facts["is_plain"])
    elif why == "missed-win" and not count:
        yield t("Building nothing would have won the game.")
    elif why == "missed-win":
        yield t("Building in {cities} for {cost} would have won the game, with {powered} powered.", **words)
    elif why == "more-cities" and facts["powered"] > facts["had"]:
        yield t("Building in {cities} for {cost} would have powered {powered}, not {had}.", **words)
    elif why == "more-cities":
        yield t(
            "Building in {cities} for {cost} would have powered no more at once, but left less to pay later.", **words
        )
    else:
        if why == "ended-early":
            yield t("That ended the game with {had} powered, while others could power as many or more.", **words)
        if count:
            yield t("Building in {cities} instead would have kept {saved}, with {powered} powered.", **words)
        else:
            yield t("Building nothing would have kept {saved}, with {powered} powered.", **words)


def why_better(moment: Moment) -> str:
    """Gives the better move and the reason for it, in one to three sentences."""
    why, facts, words = moment.why, moment.facts, nouns.worded(moment.facts)
    if isinstance(moment.better, Build):
        return " ".join(_in_building(why, facts, moment.better))
    if why == "scrapped":
        return t("It powers {powers}, and plant {weakest} only {fewer}.", **words)
    if why == "run":
        return t("Running {plants} would have powered {powered}, for {amount}.", **words)
    return " ".join(_with_fuel(why, facts) if "bought" in facts else _in_the_auction(why, facts, moment.better))
