"""A hosted table on the loopback address: how soon a move arrives, cuts and kills, and memory."""

import argparse
import asyncio
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import numpy as np
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.table import QUIET, Guest, Host, Message, socket_of
from engine import Level, bot_move
from voicegame.storage.saves import load

_NAMES = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_WATCHERS = 30
_LONGEST_WAIT = 30
_ECHO = """
import asyncio
from websockets.asyncio.server import broadcast, serve
async def main():
    async def echo(socket):
        async for data in socket:
            broadcast(server.connections, data)
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()
asyncio.run(main())
"""


def summary(seconds: Sequence[float]) -> str:
    median, most = np.percentile(seconds, [50, 95]) * 1000
    return f"median {median:.1f} ms, 95% within {most:.1f} ms, of {len(seconds)}"


class Station:
    """Reads as a page does, and notes when each announcement arrives."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.heard: asyncio.Queue[float] = asyncio.Queue()
        self.last_state = "{}"
        self.done = asyncio.Event()
        self.transcriber = asyncio.create_task(self._read())

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for data in self.socket:
                if str(data).startswith('{"type":"state"'):
                    self.last_state = str(data)
                elif str(data).startswith('{"type":"done"'):
                    self.done.set()
                elif str(data).startswith('{"type":"say"'):
                    self.heard.put_nowait(perf_counter())
                    await self.send(type="quiet", number=json.loads(data)["number"])

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    def forget(self) -> None:
        self.heard = asyncio.Queue()
        self.done.clear()


def _give_up_the_last_seat(host: Host) -> None:
    host.expect("said", "Let them in?")
    host.type("yes")


def _sole_player(host: Host) -> Guest:
    ben = Guest(host.url, "Ben")
    _give_up_the_last_seat(host)
    return ben.seated()


async def _until_all_hear(stations: Sequence[Station], sender: Station, message: Message) -> float:
    await asyncio.sleep(0.3)
    for each in stations:
        each.forget()
    started = perf_counter()
    await sender.send(**message)
    async with asyncio.timeout(_LONGEST_WAIT):
        await sender.done.wait()
        return max([await each.heard.get() for each in stations]) - started


async def arrivals(host: Host, save: Path, moves: int, *, with_sleeper: bool) -> list[float]:
    hello = {"type": "hello", "version": 1, "secret": host.url.partition("#")[2]}
    stations = []
    for number in range(len(_NAMES) + _WATCHERS):
        stations.append(Station(await connect(socket_of(host.url), proxy=None)))
        seat = {"name": _NAMES[number]} if number < len(_NAMES) else {"watches": True}
        await stations[-1].send(**hello, **seat, language=("en", "es", "fr")[number % 3])
        if number == len(_NAMES) - 1:
            await asyncio.to_thread(_give_up_the_last_seat, host)
        await stations[-1].heard.get()
    if with_sleeper:
        sleeper = stations.pop()
        sleeper.socket.transport.pause_reading()
    delays = []
    for number in range(1, moves + 1):
        await asyncio.sleep(0.2)
        record = load(save)
        view = record.replay()[0].view
        if view.turn is None:
            break
        line = str(bot_move(view, record.sightings(), Level.EASY, 0, number))
        sender = stations[view.turn]
        moment = json.loads(sender.last_state)["moment"]
        act = {"type": "typed", "id": number, "moment": moment, "line": line}
        delays.append(await _until_all_hear(stations, sender, act))
    for each in stations:
        await each.socket.close()
    return delays


async def echoes(port: int, count: int) -> list[float]:
    address = f"ws://127.0.0.1:{port}"
    stations = [Station(await connect(address, proxy=None)) for _ in range(len(_NAMES) + _WATCHERS)]
    delays = []
    for each in stations:
        each.transcriber.cancel()
    for _ in range(count):
        await asyncio.sleep(0.1)
        started = perf_counter()
        await stations[0].send(text="x" * 300)
        for each in stations:
            await each.socket.recv()
        delays.append(perf_counter() - started)
    for each in stations:
        await each.socket.close()
    return delays


def delay(folder: Path, moves: int) -> None:
    with Popen([sys.executable, "-c", _ECHO], stdout=PIPE) as echo:
        assert echo.stdout
        print(f"bare echo: {summary(asyncio.run(echoes(int(echo.stdout.readline()), moves)))}")
        echo.terminate()
    for name, with_sleeper in (("table", False), ("table, one guest not reading", True)):
        save = folder / f"{with_sleeper}.json"
        flags = [*QUIET, "--players", ",".join(_NAMES), "--no-ceremony", "--save", save]
        with Host(folder / name, flags) as host:
            delays = asyncio.run(arrivals(host, save, moves, with_sleeper=with_sleeper))
        print(f"{name}: {summary(delays)}", flush=True)


def cuts(folder: Path, count: int) -> None:
    """Each move is cut off at a random moment, and then sent again as a real guest would."""
    chance, save = Random(0), folder / "cut.json"
    flags = [*QUIET, "--players", "Ben", "--corners", "--min-chain", 3, "--save", save]
    with ExitStack() as stack:
        host = stack.enter_context(Host(folder / "cuts", flags))
        ben = _sole_player(host)
        wrong = kills = 0
        for number in range(count):
            ben.catch_up()
            act = {"type": "typed", "line": "flip any", "moment": ben.state["moment"]}
            act["id"] = ben.last_id + 1
            before = len(load(save).moves)
            ben.send(**act)
            sleep(chance.uniform(0, 0.01))
            if number % 5 == 0:
                kills += 1
                host.process.kill()
                host.process.wait()
                host = stack.enter_context(Host(folder / "cuts", [*QUIET, "--resume", save]))
            ben.socket.close_socket()
            ben = Guest(host.url, token=ben.token, secret="").seated()
            ben.act(**act)
            ben.last_id = max(ben.last_id, act["id"])
            wrong += len(load(save).moves) != before + 1
        ben.socket.close()
    print(f"{count} cuts, {kills} of them kills of the host: {wrong} moves lost or doubled")


def memory(folder: Path, games: int) -> None:
    flags = [*QUIET, "--players", "Ben", "--deck", "mini"]
    with Host(folder / "memory", flags) as host, _watched(host), _sole_player(host) as ben:
        for number in range(1, games + 1):
            save = max(
                (folder / "memory" / "saves").glob("*.json"), key=lambda p: p.stat().st_mtime
            )
            while (view := (record := load(save)).replay()[0].view).turn is not None:
                ben.act(
                    type="typed", line=str(bot_move(view, record.sightings(), Level.HARD, 0, 0))
                )
            if number in (1, 2, games // 2, games):
                megabytes = psutil.Process(host.process.pid).memory_info().rss / 10**6
                print(f"after game {number}: {megabytes:.0f} MB", flush=True)
            ben.type("play again")


@contextmanager
def _watched(host: Host) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(_WATCHERS):
            stack.enter_context(Guest(host.url, watches=True)).seated()
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"delay": (delay, 40), "cuts": (cuts, 200), "memory": (memory, 20)}
    parser.add_argument("--parts", nargs="+", choices=list(parts), default=list(parts))
    with TemporaryDirectory() as folder:
        for name in parser.parse_args().parts:
            measure, count = parts[name]
            measure(Path(folder), count)


if __name__ == "__main__":
    main()
