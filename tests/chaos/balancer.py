"""A plain load balancer: each connection goes to the next node that answers."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import count


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65_536):
            writer.write(data)
            await writer.drain()
    writer.close()


@asynccontextmanager
async def balancing(nodes):
    turns = count()

    async def relay(reader, writer):
        first = next(turns)
        for n in range(len(nodes)):
            with suppress(OSError):
                port = nodes[(first + n) % len(nodes)].port
                back, forth = await asyncio.open_connection("127.0.0.1", port)
                await asyncio.gather(_pipe(reader, forth), _pipe(back, writer))
                break
        writer.close()

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
