"""The listening socket, and the addresses at which a hall's phones can reach it."""

import contextlib
import errno
import ipaddress
import re
import socket
import sys
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from server.errors import UserError

BACKLOG = 1024
MACOS_MOST_FILES = 10_240
_NOWHERE = ("192.0.2.1", 9)
"""Reserved for documentation, so only the default route leads there."""
_VIRTUAL = re.compile(
    # Linux and macOS name an adapter by its kind, and Windows describes it in words.
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ppp|ipsec|bridge)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|bluetooth",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    """One address of one of this computer's network adapters."""

    host: str
    name: str
    virtual: bool


def allow_many_sockets() -> None:
    """Raises the limit on open files, which many systems start at 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, MACOS_MOST_FILES):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


def listen(host: str, port: int) -> socket.socket:
    ipv6 = ":" in host
    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    both = ipv6 and socket.has_dualstack_ipv6()  # so that "::" takes IPv4 phones too
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(f"port {port} is already in use; choose another with --port") from error
        if isinstance(error, PermissionError):
            raise UserError(
                f"this system reserves port {port}; choose another with --port"
            ) from error
        raise UserError(f"cannot listen on {host}:{port}: {error.strerror}") from error


def is_taken(host: str, port: int) -> bool:
    """Whether another program has this port, or the system reserves it."""
    # A program on loopback alone may not keep us from listening, yet "localhost" would open it.
    for each in (host, "127.0.0.1", "::1") if is_everywhere(host) else (host,):
        family = socket.AF_INET6 if ":" in each else socket.AF_INET
        try:
            socket.create_server((each, port), family=family).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE or isinstance(error, PermissionError):
                return True
    return False


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def addresses(listener: socket.socket) -> list[str]:
    host, port = listener.getsockname()[:2]
    hosts = [adapter.host for adapter in adapters()] if is_everywhere(host) else [host]
    return [url(each, port) for each in hosts or ["localhost"]]


def local_address(listener: socket.socket) -> str:
    """The address for this machine's own use. It survives a change of network."""
    host, port = listener.getsockname()[:2]
    return url("localhost" if is_everywhere(host) else host, port)


def adapters() -> list[Adapter]:
    """The likeliest first: real adapters, then the default route's, then home ranges.

    On Windows an unplugged adapter keeps its address, and only its route goes.
    """
    found = {}
    for interface in ifaddr.get_adapters():
        for host in (ip.ip for ip in interface.ips if isinstance(ip.ip, str)):
            address, name = ipaddress.ip_address(host), interface.nice_name
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                found[host] = Adapter(host, name, bool(_VIRTUAL.search(name)))
    routed = default_route_host()
    return sorted(
        found.values(),
        key=lambda a: (a.virtual, a.host != routed, not a.host.startswith("192.168."), a),
    )


def default_route_host() -> str | None:
    """This computer's address on its default route. Connecting a UDP socket sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as unused:
        unused.connect(_NOWHERE)
        return str(unused.getsockname()[0])
    return None
