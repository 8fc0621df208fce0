"""WebKitGTK under Xvfb, behind the few calls that tests make of a Playwright page."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from tests.support.browser import LISTENER, Finger
from tests.support.waiting import until

DRIVER = shutil.which("WebKitWebDriver") if shutil.which("Xvfb") else None
NO_WEBKIT = "the WebKit test needs WebKitWebDriver and Xvfb (on Debian: apt install webkit2gtk-driver xvfb)"


class WebKitPage:
    def __init__(self, driver):
        self.driver = driver

    async def evaluate(self, script, *argument):
        return self.driver.execute_script(f"return ({script}){'(arguments[0])' if argument else ''}", *argument)

    async def visit(self, address):
        self.driver.get(address)
        self.driver.execute_script(LISTENER)
        await until(lambda: self.driver.execute_script("return document.getElementById('veil').hidden"), 120)


class Mouse(Finger):
    async def touch(self, x, y):
        actions = ActionBuilder(self.real.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()


@contextmanager
def webkit():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            # Xvfb has only Mesa's software GL, in which WebKit's compositor can crash.
            service = Service(DRIVER, env=os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"})
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_window_size(1024, 768)
                yield WebKitPage(driver)
        finally:
            screen.terminate()
