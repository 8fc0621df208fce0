"""Serves the installed app on loopback, and plays a practice move through its socket. Then it starts the terminal."""

import asyncio
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from companion.saves.folder import Folder
from companion.terminal.app import Companion


async def painted(socket, text):
    while text not in await socket.receive_str():
        pass


async def play(link):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        for name in ("", "page.js", "page.css", "icons.svg", "icon.png"):
            await (await session.get(link + name)).read()
        async with session.ws_connect(f"{link}ws/", origin=link.rsplit("/", 2)[0]) as socket:
            await socket.send_json({"type": "Hello", "browser": {"languages": ["en"]}})
            await painted(socket, "Practice game")
            await socket.send_json({"type": "Tapped", "id": "practice"})
            await painted(socket, "Red opens an auction")
            await socket.send_json({"type": "Struck", "key": "enter"})
            await painted(socket, "Plant 6: ")


async def start_terminal(path):
    async with (app := Companion(Folder.at(path))).run_test() as pilot:
        await pilot.press("p")
        assert "opens an auction" in app.export_screenshot().replace("&#160;", " ")


command = [sys.executable, "-m", "companion", "serve", "--host=127.0.0.1", "--port=0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        asyncio.run(play(next(line.split()[-1] for line in server.stdout if line.startswith("To play"))))
    finally:
        server.terminate()
with TemporaryDirectory() as folder:
    asyncio.run(start_terminal(Path(folder)))
print("The installed copy serves and plays.")
