"""What can be told about the deck from the table before and after a stretch of play that nobody entered."""

from companion.engine.deck import STEP3, Deck, Group, pile
from companion.engine.guesses import DECK
from companion.engine.memo import COMING_STEP
from companion.engine.plant_market import cards_in_game
from companion.engine.position import Position


def in_sight(position: Position) -> set[int]:
    return {*position.market, *(plant for holder in position.holders() for plant in holder.plants)}


def _cards_under(position: Position) -> int | None:
    return 0 if position.step == 3 else position.rules.terms.cards_under


def _has_step3_card(position: Position) -> bool:
    """Whether the card can still be in the deck."""
    return position.step < 3 and STEP3 not in position.market and COMING_STEP.of(position) < 3


def may_be_empty(position: Position) -> bool:
    """Whether a deck that nobody has counted can have run out, which it cannot while it holds the Step 3 card."""
    is_unsure = not position.deck.counted or DECK in position.guessed
    return is_unsure and not (position.rules.terms.has_steps and _has_step3_card(position))


def may_come(position: Position) -> frozenset[int]:
    """Returns every card that a guessed deck may turn up, and none for any other deck."""
    if DECK not in position.guessed or not position.deck.counted:
        return frozenset()
    return unseen_deck(position, position).cards()


def _draw_all(deck: Deck, cards: set[int], *, skipping: bool) -> Deck | None:
    """Returns the deck after these cards, or None if it cannot have given them.

    With `skipping`, certain cards above them may have come and gone.
    """
    cards = set(cards)
    while cards:
        if next_seen := cards.intersection(deck.next_cards()):
            card = min(next_seen)
        elif skipping and (certain := deck.certain_cards()) and certain[0] != STEP3:
            card = certain[0]
        else:
            return None
        deck = deck.draw(card)
        cards.discard(card)
    return deck


def _hide_under(deck: Deck) -> Deck | None:
    """Returns the deck after an unnoted card was drawn and put under it, or None if that cannot be told."""
    if len(top := deck.piles[0] if deck.piles else ()) != 1 or STEP3 in top[0].cards:
        return None
    cards, count = top[0].cards, top[0].count
    return Deck.of((Group(cards, count - 1),), *deck.piles[1:], (Group(cards, 1),), quotas=deck.quotas)


def _returned(deck: Deck, cards: set[int]) -> Deck | None:
    """Returns the deck with these cards back in it, since they were entered by mistake and never drawn."""
    if not cards:
        return deck
    if len(top := deck.piles[0] if deck.piles else ()) != 1 or STEP3 in top[0].cards:
        return None
    return Deck.of((Group(top[0].cards | cards, top[0].count + len(cards)),), *deck.piles[1:])


def _rounds_ended(before: Position, now: Position) -> int:
    """Counts the market changes at a round's end. A draw that is due in bureaucracy is for one such."""
    changed_already = before.phase == "bureaucracy" and not before.waiting
    return max(0, now.round - before.round - changed_already)


def _deduced(before: Position, now: Position) -> Deck | None:
    rounds, each_round = _rounds_ended(before, now), _cards_under(before)
    if rounds and each_round is None:
        return None
    under = rounds * (each_round or 0)
    stayed = set(before.plants_in_market) & set(now.market)
    gone = set(before.plants_in_market) - in_sight(now)
    moved_on = (before.round, before.phase) != (now.round, now.phase)
    # Each of these lets a card come and go unseen: two auctions, or a card low enough to have left at once.
    lowest_unseen = min(before.deck.cards() - in_sight(now), default=STEP3)
    if moved_on and each_round != 0 and (rounds > 1 or not stayed or lowest_unseen < min(stayed)):
        return None
    # A plant leaves the game only as the lowest, so one that was above a plant that stayed did not leave it.
    high = {card for card in gone if stayed and card > min(stayed)}
    deck: Deck | None = before.deck
    if not moved_on:
        deck, high = _returned(before.deck, high), set()
    deck = deck and _draw_all(deck, in_sight(now) - in_sight(before), skipping=before.rules.announces_draws)
    if deck is None or len(high) > under:
        return None
    for _ in range(under - len(high)):
        deck = deck and _hide_under(deck)
    for card in high:
        deck = deck and deck.put_under(card)
    return deck


def deduce_deck(before: Position, now: Position, size: int | None) -> Deck:
    """Returns the deck now, counted if that follows from the two tables or if somebody has given its `size`."""
    same_cards = in_sight(before) == in_sight(now) and before.round == now.round
    same_step3 = _has_step3_card(before) == _has_step3_card(now)
    deck = None
    if before.deck.counted and same_step3:
        deck = before.deck if same_cards else _deduced(before, now)
    elif not before.deck.counted and same_cards and same_step3 and size is None:
        return now.deck
    if deck is not None and size in (None, deck.size()):
        return deck
    return unseen_deck(before, now, size)


def unseen_deck(before: Position, now: Position, size: int | None = None) -> Deck:
    """Returns a deck that may hold any card that is not in sight."""
    same_step3 = _has_step3_card(before) == _has_step3_card(now)
    # Plants that a rule holds back, and plants that were in sight, may be in the deck by now.
    unseen = cards_in_game(now) - in_sight(now)
    with_step3 = _has_step3_card(now) and (STEP3 in before.deck.cards() or not same_step3 or now.step == 2)
    step3 = {STEP3} if with_step3 else set()
    if size is None:
        return Deck.uncounted(unseen | step3)
    return Deck.of(pile(unseen, size - len(step3)) + pile(step3, size))
