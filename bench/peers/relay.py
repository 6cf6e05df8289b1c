"""The limit for Python: aiohttp on uvloop, passing each message on to its room, unread."""

import sys
from collections import defaultdict
from socket import create_server

import uvloop
from aiohttp import web

ROOMS: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket, room = web.WebSocketResponse(compress=False), ROOMS[request.match_info["room"]]
    await socket.prepare(request)
    room.append(socket)
    async for message in socket:
        for each in room:
            await each.send_bytes(message.data)
    room.remove(socket)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.get("/{room}", relay)])
    listener = create_server(("127.0.0.1", int(sys.argv[1])))
    print(f"Port {listener.getsockname()[1]} is open", flush=True)
    web.run_app(app, sock=listener, loop=uvloop.new_event_loop(), print=None, access_log=None)
