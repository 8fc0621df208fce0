"""Textual's web driver, for a process that must not outlive its server."""

import os

from textual.drivers.web_driver import WebDriver


class SeatDriver(WebDriver):
    def run_input_thread(self) -> None:
        """Input ends when the server says so, or has died. Every move is on disk already, so just stop."""
        super().run_input_thread()
        os._exit(0)
