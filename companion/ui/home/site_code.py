"""The offline site's own QR code, which opens the app on another phone or tablet."""

import re
from typing import ClassVar

from companion.ui.codes import code_for
from companion.ui.kit.blocks import Blocks, Heading, Illustrated, Paragraph, Section
from companion.ui.kit.page import PageKind
from companion.ui.shell import Screen
from companion.words.language import t

_LOOPBACK = re.compile(r"https?://(([^/]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?/")


def can_be_shared(site: str) -> bool:
    """Tells whether there is a site, at an address that leads to it from another device too."""
    return bool(site) and not _LOOPBACK.match(site)


class SiteCode(Screen):
    kind: ClassVar[PageKind] = "overview"

    def heading(self) -> str:
        return t("Share the app")

    def body(self) -> Blocks:
        site = self.app.site
        words: Blocks = [
            Heading(t("Open it on another phone")),
            Paragraph(t("Scan the code with the camera. The phone needs the internet for its first visit."), "lead"),
            Paragraph(site),
            Paragraph(t("The code holds only this address. Your games stay on this device."), "aside"),
        ]
        return [Section("", [Illustrated([code_for(site, t("The code with the app's address"))], words)])]
