"""`python -m screenshots.make` renews every picture here, from a game between computer players. It needs Chromium."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.components.tables import shipped
from companion.light.tally import EndRound, Grow, LightSetup, Supply
from companion.record.options import Options
from companion.record.records import read_file
from companion.rules.assemble import start
from companion.saves.folder import Folder
from screenshots.camera import ansi, camera
from tests.support.browser import Server, finger, tablet
from tests.support.games import NAMES, moment, whole_game
from tests.support.user import TABLET, TERMINAL, at_the_app

HERE = Path(__file__).parent
GAME = whole_game(count=6)
AUCTION = moment(GAME, "choose")
TURN = max(
    (at for at, entry in enumerate(GAME.entries) if entry.before.step == 2),
    key=lambda at: len(getattr(GAME.moves[at], "cities", ())),
)
BUILDING, CITIES = GAME.until(TURN), " ".join(f"city:{city}" for city in GAME.moves[TURN].cities)
OUTPOST = read_file(HERE.parent / "docs" / "examples" / "outpost.pgr").game
REFILL = max(at for at, entry in enumerate(GAME.entries, 1) if any(job.kind.name == "REFILL" for job in entry.chores))


def light_game():
    game = start(LightSetup(board="germany", figures=shipped("germany"), players=NAMES[:4], regions=(), money=True))
    game = game.play(*(Grow(name, count) for name, count in zip(NAMES, (7, 5, 6, 5), strict=False)))
    return game.play(Supply("Ada", 6), EndRound())


# Name: the game, the taps, the size, and the settings.
SCENES = {
    "home": (None, "", TERMINAL, {}),
    "setup-regions": (None, "new next next next", TABLET, {}),
    "auction-80x24": (AUCTION, "", TERMINAL, {}),
    "fuel-korea-light": (moment(whole_game("korea", count=4), "buy", 3), "", TABLET, {"theme": "light"}),
    "bureaucracy-colour-blind": (GAME.until(REFILL), "", TABLET, {"theme": "safe"}),
    "routes": (BUILDING, "sums", TABLET, {}),
    "charts": (GAME, "charts", TABLET, {}),
    "verdict": (BUILDING, f"referee trial {CITIES} confirm", TERMINAL, {}),
    "timeline": (GAME, "referee timeline round-1 round-1 phase+1 phase+1 move+1", TABLET, {}),
    "catch-up": (AUCTION, "catch-up next-round tens:4", TABLET, {}),
    "light": (light_game(), "", TABLET, {}),
    "boards": (None, "new boards", TABLET, {}),
    "review": (GAME, "review", TABLET, {}),
    "tutorial": (None, "tutorial lesson:links", TABLET, {}),
    "outpost": (moment(OUTPOST, "arrange", 3), "", TABLET, {}),
    "german-80x24": (moment(GAME, "buy"), "", TERMINAL, {"language": "de"}),
    "chinese-80x24": (moment(GAME, "buy"), "", TERMINAL, {"language": "zh"}),
}
IN_THE_BROWSER = {
    "tablet-landscape": (AUCTION, "", (1024, 768), "en"),
    "tablet-building": (BUILDING, CITIES, (1024, 768), "en"),
    "tablet-portrait": (AUCTION, "", (768, 1024), "en"),
    "tablet-german": (moment(GAME, "run"), "", (1024, 768), "de"),
    "tablet-chinese": (moment(GAME, "buy"), "", (768, 1024), "zh"),
}


async def stage(folder, game, taps, size, settings):
    async with at_the_app(folder, game, Options(), size) as user:
        user.app.shell.change_settings(**settings)
        user.app.redraw()
        for tap in taps.split():
            await user.tap(tap)
            await user.searches_done()
        return ansi(user.app)


async def browse(root, path, game, taps, screen, language):
    os.environ["LANGUAGE"] = language
    Folder.at(root / "host").create(game)
    with Server(root / "host") as server:
        async with tablet(server.play, *screen) as page, finger(page, root / "twin", game) as user:
            await user.tap(*taps.split())
            await page.wait_for_timeout(800)
            await page.screenshot(path=path)


if __name__ == "__main__":
    os.environ["LANGUAGE"] = "en"
    with TemporaryDirectory() as scratch:
        pictures = {name: asyncio.run(stage(Path(scratch, name), *scene)) for name, scene in SCENES.items()}
        for name, scene in IN_THE_BROWSER.items():
            asyncio.run(browse(Path(scratch, name), HERE / f"{name}.png", *scene))
    with camera() as shoot:
        for name, picture in pictures.items():
            shoot(picture, HERE / f"{name}.png")
