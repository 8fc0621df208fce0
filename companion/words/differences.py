"""What an amendment changes on the table: who now owes what."""

from collections.abc import Iterator

from companion.engine.position import Position
from companion.outpost.colony import Colony
from companion.words import nouns, verdicts
from companion.words.language import t


def _facts(position: Position) -> dict[str, str]:
    facts = {t("Round"): verdicts.moment(position), t("Order"): nouns.listed(position.order)}
    for name, player in position.players.items():
        facts[f"{name} · {t('Cards')}"] = nouns.listed(player.plants)
        facts[f"{name} · {t('Fuel')}"] = nouns.heap(player.fuel)
        facts[f"{name} · {t('Cities')}"] = (
            nouns.listed(sorted(player.cities)) if all(player.cities) else str(len(player.cities))
        )
        if isinstance(position, Colony):
            tableau = position.tableaus[name]
            facts[f"{name} · {t('Tableau')}"] = nouns.listed(tableau.cards)
            facts[f"{name} · {t('Workers')}"] = f"{tableau.housed} + {tableau.hired}"
            facts[f"{name} · {t('Sites')}"] = nouns.listed(city or "•" for city in position.footholds(name))
    if position.trust:
        facts[t("Trust")] = nouns.listed((*position.trust.plants, *sorted(position.trust.cities)))
    facts[t("Plant market")] = nouns.listed(map(nouns.card, position.market))
    facts[t("Winner")] = nouns.listed(position.winners)
    return facts | {nouns.noun(market): nouns.heap(stock) for market, stock in position.fuel.items()}


def differences(before: Position, after: Position) -> Iterator[str]:
    """Money is given as a change only, since it may be secret."""
    for name, player in after.players.items():
        if (change := player.money - before.players[name].money) > 0:
            yield t("{player} gets {amount} from the bank", player=name, amount=change)
        elif change:
            yield t("{player} owes the bank {amount}", player=name, amount=-change)
    old = _facts(before)
    yield from (f"{what}: {old[what]} → {now}" for what, now in _facts(after).items() if old[what] != now)
