"""Textual's web driver, for a process that must not outlive its server."""

import os

from textual.drivers.web_driver import WebDriver

from companion.ui.app import PageSaid


class SeatDriver(WebDriver):
    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "page":
            # By the same road as taps, so that neither overtakes the other.
            self.process_message(PageSaid(str(payload["order"])))
        else:
            super().on_meta(packet_type, payload)

    def run_input_thread(self) -> None:
        """Input ends when the server says so, or has died. Every move is on disk already, so just stop."""
        super().run_input_thread()
        os._exit(0)
