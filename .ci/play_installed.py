"""Serves the installed app on loopback, and plays a practice move through its socket."""

import asyncio
import subprocess
import sys

import aiohttp


async def painted(socket, text):
    while text not in await socket.receive_str():
        pass


async def play(link):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        for name in ("", "table.js", "scene.js", "icon.png"):
            await (await session.get(link + name)).read()
        async with session.ws_connect(f"{link}ws/", origin=link.rsplit("/", 2)[0]) as socket:
            await socket.send_json({"type": "Hello", "browser": {"size": [113, 42], "languages": ["en"]}})
            await painted(socket, "Practice game")
            await socket.send_json({"type": "Tapped", "id": "practice"})
            await painted(socket, "Red must open")
            await socket.send_json({"type": "Pressed", "key": "enter"})
            await painted(socket, "Red offers plant 6")


command = [sys.executable, "-m", "companion", "serve", "--host=127.0.0.1", "--port=0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        asyncio.run(play(next(line.split()[-1] for line in server.stdout if line.startswith("To play"))))
    finally:
        server.terminate()
print("The installed copy serves and plays.")
