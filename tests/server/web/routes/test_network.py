"""What the organiser is told about the ways into the server."""

from ipaddress import ip_network
from urllib.parse import urlsplit

import ifaddr
import pytest

from server.node import running
from server.system import network
from server.web.options import Options
from tests.server.wire import fetch

PROXY = (ip_network("127.0.0.1"),)
"""So that a request on loopback can stand for another device."""


def plug_in(monkeypatch, **hosts):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in hosts.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


async def report(node):
    return (await fetch(node, "/api/network", key=node.key)).json


@pytest.mark.parametrize(
    ("real", "virtual"),
    [
        ("wlp3s0", "docker0"),
        ("en0", "utun4"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "TAP-Windows Adapter V9"),
        ("TP-Link Wireless USB Adapter", "Fortinet SSL VPN Adapter"),
        ("NETGEAR WG111 Laptap Fortune", "ZeroTier One"),
    ],
)
def test_a_real_card_comes_before_a_virtual_one_on_a_likelier_range(monkeypatch, real, virtual):
    idle = {"lo": "127.0.0.1", "unplugged": "169.254.3.4"}
    plug_in(monkeypatch, **idle, **{virtual: "192.168.56.1", real: "10.1.2.3"})
    assert network.adapters() == [("10.1.2.3", real, False), ("192.168.56.1", virtual, True)]


@pytest.mark.parametrize(
    ("routed", "first"), [("10.1.2.3", "wifi"), ("10.8.0.2", "cable"), (None, "cable")]
)
def test_the_default_route_comes_first_unless_it_is_a_tunnel(monkeypatch, routed, first):
    plug_in(monkeypatch, cable="192.168.0.10", wifi="10.1.2.3", tun0="10.8.0.2")
    monkeypatch.setattr(network, "default_route_host", lambda: routed)
    assert network.adapters()[0].name == first


async def test_the_addresses_follow_the_network_and_are_for_the_organiser_alone(
    tmp_path, monkeypatch
):
    async with running("127.0.0.1", 0, tmp_path, options=Options(every_network=True)) as node:
        plug_in(monkeypatch)
        assert (await report(node))["addresses"] == []
        plug_in(monkeypatch, tun0="10.8.0.2", wlan0="192.0.2.7")
        told = await report(node)
        assert node.local_address.endswith(f":{told['port']}")
        assert [list(each.values()) for each in told["addresses"]] == [
            [f"http://192.0.2.7:{told['port']}", "wlan0", False, 0],
            [f"http://10.8.0.2:{told['port']}", "tun0", True, 0],
        ]
        for key in (None, "not the organiser's key"):
            assert (await fetch(node, "/api/network", key=key)).status == 403


async def test_an_ipv6_listener_takes_ipv4_devices_and_names_their_address(tmp_path):
    """Loopback's IPv4 address in IPv6's spelling stands for `::`."""
    async with running("::ffff:127.0.0.1", 0, tmp_path, options=Options(PROXY)) as node:
        plain = f"http://127.0.0.1:{urlsplit(node.local_address).port}"
        node = node._replace(local_address=plain)
        await fetch(node, "/", headers={"X-Forwarded-For": "192.0.2.1"})
        (address,) = (await report(node))["addresses"]
    assert (address["url"], address["devices"]) == (plain, 1)


@pytest.mark.parametrize("public_url", [None, "https://plansza.test"])
async def test_other_devices_are_counted_once_up_to_a_limit_and_never_named(
    tmp_path, monkeypatch, public_url
):
    monkeypatch.setattr("server.web.routes.network.MOST_DEVICES", 3)
    async with running("127.0.0.1", 0, tmp_path, options=Options(PROXY, public_url)) as node:
        counts = []
        for headers in ({}, *({"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 1, 2, 3, 4))):
            await fetch(node, "/", headers=headers)
            told = await report(node)
            (address,) = told["addresses"]
            counts.append(address["devices"])
    assert counts == [0, 1, 1, 2, 3, 3]
    assert (address["url"], told["public"]) == (public_url or node.local_address, bool(public_url))
    assert "192.0.2" not in str(told)
