"""How strong and how quick the computer players are. Seats are rotated, and money is secret."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from time import perf_counter

from companion.advice.autoplay import due_bot, follow
from companion.components.tables import BOARDS
from tests.support.games import new_game

GAMES = 200
OTHER_BOARDS = [board for board in BOARDS if board != "germany"]


def think(bot):
    """Its move, and the seconds between each two pauses."""
    work, slices = bot.think(), []
    while True:
        start = perf_counter()
        try:
            next(work)
        except StopIteration as end:
            return end.value.move, [*slices, perf_counter() - start]
        slices.append(perf_counter() - start)


def duel(board, level, others, seed):
    """The one player's share of the win, and its thinking for each move."""
    game = new_game(board, count=4, seed=seed)
    one = game.setup.players[seed % 4]
    rivals, thinking = {name: others for name in game.setup.players if name != one}, []
    while (game := follow(game, rivals, seed, secret=True)).position.due:
        move, slices = think(due_bot(game.position, {one: level}, secret=True))
        game = game.play(move)
        thinking.append(slices)
    return (one in game.position.winners) / len(game.position.winners), thinking


def match(boards, level, others):
    games = [(boards[seed // 4 % len(boards)], level, others, seed) for seed in range(GAMES)]
    with ProcessPoolExecutor() as pool:
        wins, thinking = zip(*pool.map(duel, *zip(*games, strict=True)), strict=True)
    moves = [slices for game in thinking for slices in game]
    yield f"one {level} player against three {others} ones on {len(boards)} board(s): wins {mean(wins):.1%} of {GAMES}"
    seconds, longest = [sum(slices) for slices in moves], max(map(max, moves))
    yield f"  its {len(moves)} moves: mean {mean(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"
    yield f"  the longest stretch with no pause for a tap: {longest * 1000:.0f} ms"


def measure():
    yield from match(["germany"], "expert", "good")
    yield from match(OTHER_BOARDS, "expert", "good")
    yield from match(["germany"], "good", "easy")
