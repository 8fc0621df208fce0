"""What a review says about a turning point."""

from collections.abc import Iterator, Mapping
from typing import Any

from companion.advice.review import TurningPoint
from companion.engine.moves import Build, Buy, Move, Offer
from companion.words import nouns
from companion.words.language import t, tn

SLIGHT = 0.02


def what_happened(moment: TurningPoint) -> str:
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


def _other_card(facts: Mapping[str, Any]) -> str:
    return t("Plant {plant} is {other}. It does that in each round.", **nouns.worded(facts))


def _other_plant(own: Mapping[str, Any], other: Mapping[str, Any]) -> Iterator[str]:
    words = nouns.worded(other)
    if other["other"]:
        yield from (t("Plant {plant} was on offer from {minimum}.", **words), _other_card(other))
        return
    if other["powers"] == own["powers"]:
        yield t("Plant {plant} powers as many, and was on offer from {minimum}.", **words)
    elif other["powers"] < own["powers"] and other["minimum"] < own["price"]:
        yield t("Plant {plant} powers only {powers}, but was on offer from {minimum}.", **words)
    else:
        yield t(
            "Plant {plant} was on offer from {minimum}, and powers {powers} against {own}.", own=own["powers"], **words
        )
    if other["fuel"] is not None and own["fuel"] is None:
        yield t("The market has too little fuel for plant {scrapped}.", scrapped=own["plant"])
    elif other["fuel"] is not None and other["fuel"] < own["fuel"]:
        yield t("Its fuel for one run cost {fuel}, against {own}.", own=own["fuel"], **words)


def _would_add(facts: Mapping[str, Any]) -> str:
    words = nouns.worded(facts)
    if facts["other"]:
        return _other_card(facts)
    if facts["capacity"] > facts["had"]:
        return t("It would have raised the capacity from {had} to {capacity}.", **words)
    if None in (facts["scrapped"], facts["fuel"], facts["old_fuel"]) or facts["fuel"] >= facts["old_fuel"]:
        return t("It looks worth more than that.")
    return t(
        "In place of plant {scrapped}, it would have cut one run's fuel from {old_fuel} to {fuel}, with a capacity of {capacity}.",
        **words,
    )


def _no_plant(facts: Mapping[str, Any]) -> Iterator[str]:
    if facts["other"]:
        yield _other_card(facts)
    elif facts["capacity"] <= facts["had"]:
        yield t("It added no capacity.")
    else:
        cities = nouns.cities(facts["cities_had"])
        yield t(
            "It raised the capacity from {had} to {capacity}, with {cities} built.",
            cities=cities,
            **nouns.worded(facts),
        )
    yield t("Keeping the money for cities or a later plant looks better.")


def _in_the_auction(why: str, facts: Mapping[str, Any], better: Move) -> Iterator[str]:
    words = nouns.worded(facts)
    if why == "opened-high":
        yield t("The bidding could have opened at {minimum}.", **words)
    elif why == "other-plant":
        yield from [t("Letting it go looks better.")] * (not isinstance(better, Offer))
        yield from _other_plant(facts, facts["other"])
    elif why == "no-plant":
        yield from _no_plant(facts)
    elif why == "passed":
        yield t("Plant {plant} was on offer from {minimum}.", **words)
        yield _would_add(facts)
    else:
        yield t("Bidding on looks better.")
        yield _would_add(facts)
    if "worth" in facts:
        yield t("Plant {plant} looks worth up to {worth}.", **words)


def _less_fuel(facts: Mapping[str, Any]) -> Iterator[str]:
    words = nouns.worded(facts)
    if any(facts["fuel"]):
        yield t("Buying {fuel} instead would have kept {saved}.", **words)
    else:
        yield t("Buying nothing would have kept {saved}.", **words)
    if facts["lacked"]:
        yield t("That would have paid for another city, with power for it.")
    elif facts["output"] == facts["had"]:
        yield t("The output would still have been {output}.", **words)
    elif facts["output"] >= facts["cities_had"]:
        yield t("An output of {output} was enough for {cities}.", cities=nouns.cities(facts["cities_had"]), **words)
    else:
        yield t("An output of {had} in place of {output} earned less than its fuel cost.", **words)


def _with_fuel(why: str, facts: Mapping[str, Any], better: Buy) -> Iterator[str]:
    words = nouns.worded(facts)
    if why == "more-fuel":
        yield t("Buying {fuel} for {cost} would have given an output of {output}, not {had}.", **words)
        yield from [t("It turned out to be the last round.")] * facts["is_last"]
    elif why == "stock":
        yield t("Buying {fuel} for {cost} would have left more in store for the next round.", **words)
    else:
        yield from _less_fuel(facts)
    if better.market:
        yield t("The market for that is {market}.", market=nouns.noun(better.market))


def _in_building(why: str, facts: Mapping[str, Any], better: Build) -> Iterator[str]:
    words, count = {**nouns.worded(facts), "cities": nouns.listed(better.cities)}, len(better.cities)
    if why == "other-order":
        yield t("In the order {cities}, the same cities cost {cost}.", **words)
    elif why == "cheaper-cities":
        if count == 1:
            yield t("The cheapest city cost {cost}, not {paid}: {cities}.", **words)
        else:
            yield t("The cheapest {count} cities cost {cost}, not {paid}: {cities}.", count=count, **words)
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


def _reason(moment: TurningPoint) -> Iterator[str]:
    why, facts, better, words = moment.why, moment.facts, moment.better, nouns.worded(moment.facts)
    if isinstance(better, Build):
        yield from _in_building(why, facts, better)
    elif isinstance(better, Buy):
        yield from _with_fuel(why, facts, better)
    elif why == "scrapped":
        yield t("It powers {powers}, and plant {weakest} only {fewer}.", **words)
    elif why == "run":
        yield t("Running {plants} would have powered {powered}, for {amount}.", **words)
    else:
        yield from _in_the_auction(why, facts, better)


def _bearing(moment: TurningPoint) -> Iterator[str]:
    """Says what the better move would have done for the result, where that is known or is very little."""
    if moment.facts.get("wins"):
        yield t("With all later moves as they were, that wins the game.")
    elif "wins" in moment.facts:
        yield t("That alone would not have won.")
    elif moment.facts.get("has_won"):
        yield t("The win came later all the same.")
    elif not moment.exact and moment.better_chance - moment.chance < SLIGHT and abs(moment.chance - 0.5) > 0.4:
        yield t("By then, it made little difference to who would win.")


def why_better(moment: TurningPoint) -> str:
    """Gives the better move and the reason for it, in a few sentences."""
    return " ".join((*_reason(moment), *_bearing(moment)))
