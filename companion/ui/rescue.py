"""The warning that stays on every screen while something could not be stored."""

from functools import partial

from companion.ui.files import back_up
from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key
from companion.ui.kit.text import width
from companion.ui.shell import Shell
from companion.words.language import t


def paint_warning(shell: Shell, frame: Frame) -> None:
    if not (cause := shell.folder.trouble()):
        return
    page, label = frame.page(frame.width - 2, "key2"), t("Back up")
    size = width(label) + 4 if shell.keeps_score else 0
    text = frame.page(page.width - size - 1, "key2")
    text.say(t("Not saved: {cause}. Play on: the app keeps trying.", cause=cause), "bold bad")
    page.append(text)
    if shell.keeps_score:
        page.y = max(page.y, frame.look.key_height)
        page.key(
            Key("rescue", label, partial(back_up, shell), paper="chosen"), Region(page.width - size, 0, size, page.y)
        )
    frame.top(page)
