"""What a finished game leaves the table with: a picture to share, and a link that logs the play."""

import json
from urllib.parse import quote

from companion.advice.history import round_ends, round_numbers
from companion.advice.pacing import Work
from companion.components.text import N_
from companion.engine.ending import decider
from companion.engine.journal import Game
from companion.engine.position import Position, Standing
from companion.record.options import Options
from companion.saves.results import credited
from companion.ui import pieces
from companion.ui.board.atlas import draw_up
from companion.ui.board.drawing import Drawing, wanted_for
from companion.ui.board.marks import Marks
from companion.ui.kit import svg
from companion.ui.kit.ink import picture_colours
from companion.ui.lines import Series, lines_picture
from companion.ui.pieces import Faces
from companion.words import guesses, nouns
from companion.words.language import t

DECIDED = {
    "powered": N_("Decided by the most cities powered."),
    "money": N_("Tied on cities powered; decided by money."),
    "cities": N_("Tied on cities powered and on money; decided by cities."),
    "shared": N_("No tie-break parts them, so the win is shared."),
}
BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
"""The format is published at bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites."""
ACROSS, DOWN, MAP, MARGIN = 1300, 860, 700, 24


def decided_by(position: Position) -> str:
    return t(DECIDED[decider(position.standings)])


def standing_figures(position: Position, standing: Standing) -> list[str]:
    """Gives the cities powered, the money and the cities."""
    return [str(standing.powered), guesses.final_money(position, standing), str(standing.cities)]


def the_race(game: Game) -> tuple[list[Series], list[int]]:
    """Gives each player's cities at the end of each round, and the rounds' numbers."""
    ends, setup = round_ends(game), game.setup
    series = [
        Series(name, pieces.house(setup, name), [end.players[name].city_count for end in ends])
        for name in setup.players
    ]
    return series, round_numbers(game)


def _standings_picture(position: Position, across: float) -> str:
    columns = [across - 250, across - 140, across - 50]
    heads = zip(columns, (t("Powered"), t("Money"), t("Cities")), strict=True)
    parts = [svg.letters(x, 0, head, svg.fitted(head, 18, 100), "muted") for x, head in heads]
    for row, each in enumerate(position.standings, 1):
        name = pieces.name_chip(position.rules.setup, each.player, 16)
        parts.append(svg.line(0, 42 * row, [f"{each.place} ", name], 24, "bold"))
        figures = zip(columns, standing_figures(position, each), strict=True)
        parts += [svg.letters(x, 42 * row, figure, 26) for x, figure in figures]
    return "".join(parts)


def _map_picture(faces: Faces, across: float, down: float) -> Work[str]:
    rules = faces.position.rules
    if not rules.network.links:
        return ""
    wanted = wanted_for(rules.figures.board, rules.network.links, faces, across, down)
    drawing = Drawing(wanted, (yield from draw_up(wanted)))
    return drawing.ground(rules.figures.board, (), in_play=True) + drawing.pieces(Marks(), faces)


def poster(game: Game, faces: Faces, theme: str) -> Work[str]:
    """Gives a whole SVG file with the winner, the standings, the final map and the race."""
    position, top, side = game.position, 130, ACROSS - MAP - 2 * MARGIN
    headline = t("Won by {players}", players=nouns.listed(position.winners))
    caption = f"{nouns.game_name(game.setup)} · {decided_by(position)}"
    chart = top + 42 * len(position.standings) + 70
    parts = [
        svg.rect(0, 0, ACROSS, DOWN, "ground"),
        svg.letters(ACROSS / 2, 48, headline, svg.fitted(headline, 52, ACROSS - 2 * MARGIN), "accent"),
        svg.letters(ACROSS / 2, 100, caption, svg.fitted(caption, 22, ACROSS - 2 * MARGIN), "muted", bold=False),
        svg.moved((yield from _map_picture(faces, MAP - MARGIN, DOWN - top - MARGIN)), MARGIN, top),
        svg.moved(_standings_picture(position, side), MAP + MARGIN, top + 20),
        svg.moved(lines_picture(*the_race(game), side, DOWN - chart - MARGIN), MAP + MARGIN, chart),
    ]
    colours = ";".join(f"--{name}:{colour}" for name, colour in picture_colours(theme).items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{ACROSS}" height="{DOWN}" text-anchor="middle" '
        f'stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" style="{colours}">'
        f"{''.join(parts)}</svg>"
    )


def bg_stats_link(game: Game, options: Options, key: str, day: str) -> str:
    """Gives the link that hands this play to BG Stats. A save has the day alone, so the time is noon."""
    players = [
        {
            "name": credited(each.player, options),
            "sourcePlayerId": credited(each.player, options),
            "rank": each.place,
            "score": each.powered,
            "winner": each.place == 1,
            "startPlayer": each.player == game.opening.position.order[0],
        }
        for each in game.position.standings
    ]
    play = {
        "sourceName": "Power Grid companion",
        "sourcePlayId": key,
        "playDate": f"{day} 12:00:00",
        "board": nouns.game_name(game.setup),
        "game": {"name": "Power Grid", "sourceGameId": "power-grid", "highestWins": True, "noPoints": False},
        "players": players,
    }
    return BG_STATS + quote(json.dumps(play, separators=(",", ":")), safe="")
