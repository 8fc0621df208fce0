"""The app's own sheets, laid out and tapped with no terminal. It is many times quicker than a Pilot."""

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.ui import screens
from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Look
from companion.ui.shell import Browser, Shell


class Device:
    served, address, browser = True, "", Browser()

    def download(self, name, data):
        self.downloaded = data

    def set_text_size(self, size):
        pass

    def freeze(self):
        pass


class Hands:
    def __init__(self, game=None, options=None, folder=None, player="", size=None):
        """With a `size` in cells, the screen is a browser's, with keys for fingers and with pictures."""
        self.size = size
        self.folder = folder or Folder(Memory())
        self.shell = Shell(self.folder, Device(), player)
        self.shell.open(screens.Home())
        self.shell.read_settings()
        if game:
            self.shell.play(self.folder.create(game, Notes(options=options or Options())))

    @property
    def sheet(self):
        return self.shell.sheet

    @property
    def game(self):
        return self.shell.keeper.view().game

    def lay_out(self):
        across, down = self.size or (160, 70)
        look = Look(touch=bool(self.size), hints=False, rows=down, aspect=2 if self.size else 0)
        frame = Frame(across, down, look, self.sheet.offsets)
        self.sheet.lay_out(frame)
        return frame

    @property
    def frame(self):
        """Once every search has finished."""
        frame = self.lay_out()
        while (search := self.sheet.search()) and search.running:
            while search.running:
                search.advance()
            frame = self.lay_out()
        return frame

    @property
    def screen(self):
        return "\n".join("".join(row.letters).rstrip() for row in self.frame.rows)

    def sees(self, text):
        frame = self.frame
        regions = [Region(0, 0, frame.width, len(frame.rows)), *(region for region, _ in frame.panes.values())]
        regions += [Region(each.x, 0, each.width, len(frame.rows)) for each in regions]
        panes = ("".join("".join(frame.rows[y].letters[r.x : r.right]) for y in r.line_range) for r in regions)
        return any("".join(text.split()) in "".join(pane.split()) for pane in panes)

    def has(self, id):
        return self.lay_out().find(id) is not None

    def tap(self, *ids):
        for id in ids:
            target = self.lay_out().find(id)
            assert target, f"no {id} on\n{self.screen}"
            self.shell.press(id, target.action)

    def number(self, value):
        self.tap(*(f"digit:{digit}" for digit in str(value)), "ok")
