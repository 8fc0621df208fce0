"""What a computer player's moves ask of the people at the table. They move its pieces, and the app keeps its money."""

from collections.abc import Collection, Iterable
from itertools import takewhile

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.facts import Chore, ChoreKind, Do
from companion.engine.journal import Entry
from companion.engine.moves import Bid, Offer, Pass, PlayerMove, Run


class ForGuest:
    GIVE_PLANT = ChoreKind("auction", N_("Give {player} plant {plant}, bought for {amount}"))
    GIVE_FUEL = ChoreKind("fuel", N_("Give {player} {fuel} from the market"))
    PLACE_HOUSES = ChoreKind("building", N_("Build for {player} in {cities}"))
    TAKE_PLANT = ChoreKind("scrap", N_("Put {player}’s plant {plant} in the box"))
    TAKE_FUEL = ChoreKind("scrap", N_("Return {player}’s {fuel} to the supply"))


_IN_ITS_PLACE = {
    Do.BUY_PLANT: ForGuest.GIVE_PLANT,
    Do.BUY_FUEL: ForGuest.GIVE_FUEL,
    Do.BUILD: ForGuest.PLACE_HOUSES,
    Do.SCRAP: ForGuest.TAKE_PLANT,
    Do.RETURN_FUEL: ForGuest.TAKE_FUEL,
}


def for_hands(chores: Iterable[Chore], computers: Collection[str]) -> tuple[Chore, ...]:
    """Gives the chores with no payment to or by a computer player."""
    found = []
    for job in chores:
        if job.facts.get("player") not in computers:
            found.append(job)
        elif job.kind in _IN_ITS_PLACE:
            found.append(replace(job, kind=_IN_ITS_PLACE[job.kind]))
        elif not job.kind.sign:
            found.append(job)
    return tuple(found)


def own_chores(entry: Entry) -> tuple[Chore, ...]:
    """Gives the chores that make up a player's move, without those of whatever the rules do next."""
    move = entry.move
    if not isinstance(move, PlayerMove) or isinstance(move, Offer | Bid | Pass | Run):
        return ()
    if move.can_be_empty and move == type(move)(move.player):
        return ()

    def is_own(job: Chore) -> bool:
        return job.facts.get("player") == move.player and job.kind is not Do.EARN

    return *entry.chores[:1], *takewhile(is_own, entry.chores[1:])


def waits_for_a_tap(entry: Entry, computers: Collection[str]) -> bool:
    """Whether this computer's move is shown before it is entered.

    That is so if it moves pieces, or opens an auction in which no person will be asked.
    """
    move = entry.move
    if not isinstance(move, PlayerMove) or move.player not in computers:
        return False
    if isinstance(move, Offer):
        return all(name in computers for name in entry.before.waiting)
    return bool(for_hands(own_chores(entry), computers))
