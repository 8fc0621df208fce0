"""A finished game in a sentence, as a chart, and as a picture to share."""

from companion.advice.history import round_ends
from companion.components.text import N_
from companion.engine.ending import decider
from companion.engine.journal import Game
from companion.engine.position import Position, Standing
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.bg_stats import bg_stats_link
from companion.ui.kit.game_blocks import Chart, Poster, Series
from companion.ui.kit.sheet import Keepsakes
from companion.ui.maps import Marks, map_block
from companion.ui.pieces import PiecePresenter
from companion.words import guesses, nouns
from companion.words.language import t, tn

DECIDED = {
    "powered": N_("Decided by the most cities powered."),
    "money": N_("Tied on cities powered; decided by money."),
    "cities": N_("Tied on cities powered and on money; decided by cities."),
    "shared": N_("No tie-break parts them, so the win is shared."),
}


def decided_by(position: Position) -> str:
    return t(DECIDED[decider(position.standings)])


def who_won(position: Position) -> str:
    """Says who has won, and by how much if the figures show that. The table can set a result that they do not."""
    standings, winners = position.standings, position.winners
    names = nouns.listed(pieces.short_name(position.rules.setup, name) for name in winners)
    if len(winners) == 1 < len(standings):
        first, second, reason = standings[0], standings[1], decider(standings)
        margin = getattr(first, reason) - getattr(second, reason)
        if margin > 0 and reason == "powered":
            return tn("{player} won by {n} city powered", "{player} won by {n} cities powered", margin, player=names)
        if margin > 0 and position.knows_money(first.player) and position.knows_money(second.player):
            if reason == "money":
                return t("{player} won by {amount} Elektro", player=names, amount=margin)
            return tn("{player} won by {n} city", "{player} won by {n} cities", margin, player=names)
    return t("Won by {players}", players=names)


def standing_heads() -> tuple[str, str, str]:
    return t("Powered"), t("Money"), t("Cities")


def standing_figures(position: Position, standing: Standing) -> list[str]:
    """Gives the cities powered, the money and the cities."""
    return [str(standing.powered), guesses.final_money(position, standing), str(standing.cities)]


def the_race(game: Game) -> Chart:
    """Gives each player's cities at the end of each round."""
    ends, setup = round_ends(game), game.setup
    series = tuple(
        Series(pieces.pawn(setup, name), tuple(end.players[name].city_count if end else None for end in ends.values()))
        for name in setup.players
    )
    return Chart(t("Cities, round by round"), series, tuple(map(str, ends)))


def poster(game: Game, presenter: PiecePresenter) -> Poster:
    """Gives the winner, the standings, the final map and the race."""
    position, rules = game.position, game.position.rules
    standings = [
        (each.place, pieces.pawn(game.setup, each.player), standing_figures(position, each))
        for each in position.standings
    ]
    return Poster(
        who_won(position),
        f"{nouns.game_name(game.setup)} · {decided_by(position)}",
        standing_heads(),
        standings,
        map_block(rules.figures.board, Marks(), presenter) if rules.network.links else None,
        the_race(game),
    )


def keepsakes_of(keeper: Scorekeeper, view: View, presenter: PiecePresenter) -> Keepsakes:
    link = bg_stats_link(view.game, presenter.publication(), view.options, keeper.key, keeper.date)
    return Keepsakes(poster(view.game, presenter), link)
