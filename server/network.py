"""The listening socket, and the addresses at which a room's phones can reach it."""

import contextlib
import errno
import ipaddress
import socket
import sys

import ifaddr

from server.errors import UserError

BACKLOG = 1024
MACOS_MOST_FILES = 10_240
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtual",
    "tun",
    "tailscale",
    "wg",
)


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, MACOS_MOST_FILES):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(f"port {port} is already in use; choose another with --port") from error
        raise UserError(f"cannot listen on {host}:{port}: {error.strerror}") from error


def addresses(listener: socket.socket) -> list[str]:
    """The likeliest first: real network cards before virtual ones, home ranges before others."""
    host, port = listener.getsockname()[:2]
    hosts = (_own_hosts() or ["localhost"]) if ipaddress.ip_address(host).is_unspecified else [host]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]


def local_address(listener: socket.socket) -> str:
    """For the server's own machine. Unlike the others, it survives a change of network."""
    host, port = listener.getsockname()[:2]
    everywhere = ipaddress.ip_address(host).is_unspecified
    return f"http://localhost:{port}" if everywhere else addresses(listener)[0]


def _own_hosts() -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for host in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(host)
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not host.startswith("192.168."), host))
    return [host for *_, host in sorted(ranked)]
