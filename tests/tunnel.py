"""A tunnel's near end: a proxy on loopback, which passes sockets and requests to a server."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def tunnel(server, visitor="203.0.113.1"):
    """Like `ngrok --host-header=rewrite`. With no `visitor` it changes nothing, like `ssh -R`."""
    target, writers = urlsplit(server.local_address), []

    def forwarded(head):
        added = f"Host: {target.netloc}\r\nX-Forwarded-For: {way_in.visitor}".encode()
        head = re.sub(rb"(?m)^Host: [^\r]*", added, head)
        if b"Upgrade:" in head:
            return head
        # One request a connection, as only the first is read.
        return re.sub(rb"Connection: [^\r]*\r\n", b"", head)[:-2] + b"Connection: close\r\n\r\n"

    async def relay(reader, writer):
        writers.append(writer)
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            head = await reader.readuntil(b"\r\n\r\n")
            answers, onward = await asyncio.open_connection(target.hostname, target.port)
            onward.write(forwarded(head) if way_in.visitor else head)
            await asyncio.gather(_pipe(reader, onward), _pipe(answers, writer))
        writer.close()

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        way_in = SimpleNamespace(local_address=address, key=server.key, visitor=visitor)
        try:
            yield way_in
        finally:
            for writer in writers:
                writer.close()
