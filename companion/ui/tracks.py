"""The markets' tracks, as blocks."""

from companion.engine.fuel_market import prices, slot_prices
from companion.engine.position import Position, track_id
from companion.engine.rule import TokenTrack
from companion.ui.kit.game_blocks import MarketTrack
from companion.words import guesses, nouns
from companion.words.language import t


def token_track(name: str, track: TokenTrack) -> MarketTrack:
    """Gives a track that a rule keeps, such as Australia's export market."""
    says = t("{count} of {slots} slots are filled", count=track.filled, slots=len(track.prices))
    return MarketTrack(name, track.fuel, track.prices, track.filled, says)


def fuel_track(position: Position, market: str, fuel: str, marked: int = 0, *, is_refill: bool = False) -> MarketTrack:
    """Gives one fuel's track. The `marked` cheapest tokens are those to add or to take."""
    kind, mark = nouns.fuel_kind(position.rules, fuel), guesses.mark(position, track_id(market, fuel))
    name, slots = kind.capitalize(), slot_prices(position, market, fuel)
    if not position.knows_track(market, fuel):
        return MarketTrack(name, fuel, slots, None, f"{name}: ?")
    filled, listed = position.fuel[market].of(fuel), prices(position, market, fuel)
    if listed:
        says = t("{count} {kind} from {price} up", count=filled, kind=kind, price=f"€{listed[0]}{mark}")
    else:
        says = f"{name}: {t('sold out')}{mark}"
    return MarketTrack(f"{name}{mark}", fuel, slots, filled, says, marked, is_refill)
