"""What a list shows while it has no entries."""

from companion.ui.kit.blocks import Emblem, Heading, Illustrated, Section
from companion.ui.kit.icons import IconName


def nothing_here(icon: IconName, text: str, detail: str = "") -> Section:
    return Section("", [Illustrated([Emblem(icon)], [Heading(text, detail)])])
