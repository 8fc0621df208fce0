"""The app's sheets with no renderer: their trees are read, and their keys pressed by id."""

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.ui.driver import Driver
from companion.ui.shell import Visitor
from tests.support.reading import blocks_of, faults_of, page_text
from tests.support.room import table_of

IN_A_BROWSER = frozenset({"download", "links", "sound", "resize"})
IN_A_TERMINAL = frozenset({"paths", "quit"})


class Device:
    text_size, may_lose_games, has_quit = 16, False, False

    def __init__(self, abilities=IN_A_BROWSER, address="", site=""):
        self.abilities, self.address, self.site, self.downloads = abilities, address, site, []

    def download(self, name, data):
        self.downloads.append((name, data))

    def set_text_size(self, size):
        self.text_size = size

    def draw(self, poster):
        from companion.web.poster import poster_svg

        return poster_svg(poster, "dark")

    def quit(self):
        self.has_quit = True


class StrictDriver(Driver):
    """A fault in the app fails the test, where the app itself would write a report and go on."""

    settling = 0

    def _report(self):
        raise


class Hands:
    """Every page that it looks at is checked for keys that cannot be told apart."""

    def __init__(
        self,
        game=None,
        options=None,
        folder=None,
        player="",
        *,
        saved=None,
        device=None,
        driver=StrictDriver,
        visitor=None,
    ):
        """Opens a new save of the `game`, or the `saved` game or key."""
        self.folder, self.device, self.taps = folder or Folder(Memory()), device or Device(), 0
        first = self.folder.create(game, Notes(options=options or Options())) if game else saved
        visitor = visitor or Visitor(player)
        if player and first and not self.folder.table:
            visitor = Visitor(player, table=table_of(self.folder, getattr(first, "key", first)))
        self.driver = driver(self.folder, self.device, first, visitor)
        self.shell = self.driver.shell

    @property
    def sheet(self):
        return self.shell.sheet

    @property
    def keeper(self):
        return self.shell.keeper

    @property
    def game(self):
        return self.keeper.view().game

    def look(self):
        """Gives the page as it is now."""
        self.driver.show(lambda page: None)
        page = self.driver.page
        assert not (faults := faults_of(page)), f"{faults} on\n{page_text(page)}"
        return page

    @property
    def page(self):
        """The page, once every search has finished."""
        page = self.look()
        while self.driver.is_searching:
            while self.driver.is_searching:
                self.driver.advance()
            page = self.look()
        return page

    @property
    def screen(self):
        return page_text(self.page)

    def sees(self, text):
        return "".join(text.split()) in "".join(self.screen.split())

    def blocks(self, kind):
        return blocks_of(self.page, kind)

    def has(self, id):
        return self.look().find(id) is not None

    def key(self, id):
        """Gives the key, even if it is dimmed."""
        page = self.look()
        key = next((key for key in page.all_keys() if key.id == id), None)
        assert key, f"no {id} on\n{page_text(page)}"
        return key

    def ids(self):
        return [key.id for key in self.look().all_keys() if key.action]

    def tap(self, *ids):
        for id in ids:
            assert self.key(id).action, f"{id} is dimmed on\n{page_text(self.driver.page)}"
            self.taps += 1
            self.driver.press(id)

    def strike(self, *keys):
        for key in keys:
            self.look()
            self.driver.strike(key)

    def fill(self, field, text):
        assert self.look().field(field), f"no field {field} on\n{page_text(self.driver.page)}"
        self.driver.write(field, text)

    def write(self, text):
        """Replaces the text of a text pad, and confirms it."""
        self.fill("text", text)
        self.tap("ok")

    def number(self, value):
        self.tap(*(f"digit:{digit}" for digit in str(value)), "ok")

    def pick_file(self, id, data):
        self.tap(id)
        self.driver.receive(data)
