"""`python -m screenshots.make` renews every picture here, from games between computer players. It needs Chromium."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.record.options import Options
from companion.record.records import read_file
from screenshots.camera import shoot
from tests.support.big_plants import finished_game
from tests.support.browser import browser
from tests.support.games import moment, whole_game
from tests.support.turns import after_refill, light_game

HERE = Path(__file__).parent
PORTRAIT, PHONE, PHONE_ON_ITS_SIDE = (768, 1024), (390, 844), (844, 390)

GAME = whole_game(count=4)
AUCTION = moment(GAME, "choose", 3)
TURN = max(
    (at for at, entry in enumerate(GAME.entries) if entry.before.step == 2),
    key=lambda at: len(getattr(GAME.moves[at], "cities", ())),
)
BUILDING, CITIES = GAME.until(TURN), " ".join(f"city:{city}" for city in GAME.moves[TURN].cities)
FUEL = moment(whole_game("korea", count=4), "buy", 3)
OUTPOST = read_file(HERE.parent / "docs" / "examples" / "outpost.pgr").game
NETWORK = (
    "calculator board:germany edition:classic region:west region:southwest region:east step:1 "
    "city:Essen city:Duisburg city:Münster"
)

SCENES = {
    "home": {"game": AUCTION, "taps": "menu home"},
    "boards": {"taps": "new"},
    "setup-regions": {"taps": "new next secret:False next"},
    "auction": {"game": AUCTION},
    "building": {"game": BUILDING, "taps": CITIES},
    "computer": {"game": BUILDING, "options": Options(bots={BUILDING.position.due.players[0]: "good"})},
    "fuel-korea-light": {"game": FUEL, "theme": "light"},
    "refill-colour-blind": {"game": after_refill(GAME), "theme": "safe"},
    "trust": {"game": moment(whole_game("usa", "classic", "trust", 2), "build", 6)},
    "both-decks": {"game": moment(finished_game(deck="mixed", count=4), "choose", 3)},
    "portrait": {"game": AUCTION, "size": PORTRAIT},
    "phone": {"game": FUEL, "size": PHONE, "player": FUEL.position.due.players[0]},
    "phone-on-its-side": {"game": AUCTION, "size": PHONE_ON_ITS_SIDE},
    "calculator": {"taps": f"{NETWORK} marking:others city:Dortmund city:Köln cheapest:2", "size": PHONE},
    "ending": {"game": GAME},
    "coach": {"game": GAME.until(0), "options": Options(coach=True), "taps": "cards" + " next" * 8},
    "routes": {"game": BUILDING, "taps": "sums"},
    "charts": {"game": GAME, "taps": "charts"},
    "review": {"game": GAME, "taps": "review"},
    "verdict": {"game": BUILDING, "taps": f"menu referee trial {CITIES} confirm", "theme": "light"},
    "timeline": {"game": GAME, "taps": "menu log round-1 round-1 phase+1 phase+1 move+1"},
    "catch-up": {"game": AUCTION, "taps": "menu catch-up next-round"},
    "light": {"game": light_game()},
    "tutorial": {"taps": "tutorial lesson:round"},
    "outpost": {"game": moment(OUTPOST, "arrange", 3)},
    "german": {"game": moment(GAME, "run"), "language": "de"},
    "chinese": {"game": moment(GAME, "buy"), "size": PORTRAIT, "language": "zh"},
}


async def main(scratch):
    async with browser() as context:
        for name, scene in SCENES.items():
            await shoot(context, scratch, HERE / f"{name}.png", **scene)


if __name__ == "__main__":
    os.environ["LANGUAGE"] = "en"
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
