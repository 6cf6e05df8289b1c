"""A redis-server of the tests' own, on loopback."""

import asyncio
import os
import shutil
import subprocess

from redis.asyncio import Redis

from tests.process import free_port

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


class RedisServer:
    """`settings` are redis-server's flags. Without any, it keeps nothing on disk."""

    def __init__(self, folder, *settings, tls=False):
        self.folder = folder
        self.settings = settings
        self.tls = tls
        self.port = None
        self.process = None

    @property
    def url(self):
        return f"{'rediss' if self.tls else 'redis'}://127.0.0.1:{self.port}"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        """On the port that it had before, if it has run already."""
        program = os.environ.get("REDIS_SERVER") or shutil.which("redis-server")
        assert program, "install redis-server, or name it in REDIS_SERVER"
        self.folder.mkdir(parents=True, exist_ok=True)
        log = self.folder / "redis.log"
        for _ in range(5):  # somebody may take the port first
            port = self.port or free_port()
            ports = ("--port", "0", "--tls-port", str(port)) if self.tls else ("--port", str(port))
            with log.open("w") as output:
                self.process = await asyncio.create_subprocess_exec(
                    *(program, "--bind", "127.0.0.1", *ports, "--dir", str(self.folder)),
                    *("--save", "", *map(str, self.settings)),
                    stdout=output,
                    stderr=subprocess.STDOUT,
                )
            while self.process.returncode is None:
                if "Ready to accept" in log.read_text():
                    self.port = port
                    return
                await asyncio.sleep(0.01)
        raise RuntimeError(f"redis-server did not start:\n{log.read_text()}")

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def command(self, *words):
        async with Redis.from_url(self.url, protocol=2) as client:
            return await client.execute_command(*words)
