"""This computer's address, and finding tables on a home network."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from secrets import token_hex
from threading import Thread
from time import sleep

import ifaddr

_SERVICE = "_voicegame._tcp.local."
_SEARCH_SECONDS = 3.0
_MOST_TABLES = 4
_HOME_NETWORKS = [
    *map(ip_network, ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")),
    ip_network("169.254.0.0/16"),
    # Tailscale and other VPNs give out these.
    ip_network("100.64.0.0/10"),
]


def is_at_home(address: str) -> bool:
    """Whether it is this computer's own, a home network's or a VPN's."""
    return any(ip_address(address) in network for network in _HOME_NETWORKS)


def addresses(listening_on: str | None) -> list[str]:
    """Those by which a table can be reached, the likeliest first. None stands for home ones."""
    if listening_on and not ip_address(listening_on).is_unspecified:
        return [listening_on]
    every = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    own = (each for each in every if isinstance(each, str))
    usable = [ip_address(each) for each in own if listening_on or is_at_home(each)]
    # Home routers give out 192.168, and containers and VPNs mostly other ranges.
    usable.sort(
        key=lambda ip: (ip.is_loopback, ip.is_link_local, not str(ip).startswith("192.168"))
    )
    return list(map(str, usable)) or ["127.0.0.1"]


class Beacon:
    """Tells the network that there is a table, and nothing about it."""

    def __init__(self, listening_on: str | None, port: int) -> None:
        reachable = [each for each in addresses(listening_on) if not ip_address(each).is_loopback]
        self._thread = Thread(target=self._announce, args=(reachable, port), daemon=True)
        self._zeroconf = None
        if reachable:
            from zeroconf import Zeroconf

            with suppress(OSError, RuntimeError):
                self._zeroconf = Zeroconf(interfaces=reachable)
                self._thread.start()

    def _announce(self, reachable: list[str], port: int) -> None:
        from zeroconf import Error, ServiceInfo

        name = token_hex(4)
        table = ServiceInfo(
            _SERVICE,
            f"{name}.{_SERVICE}",
            port,
            server=f"{name}.local.",
            parsed_addresses=reachable,
        )
        # The invitation works without it.
        with suppress(Error, OSError):
            if self._zeroconf:
                self._zeroconf.register_service(table)

    def close(self) -> None:
        if self._zeroconf:
            self._zeroconf.close()


def find_tables() -> list[str]:
    from zeroconf import ServiceBrowser, Zeroconf

    names: dict[str, None] = {}
    found = []
    with suppress(OSError, RuntimeError), Zeroconf() as zeroconf:
        ServiceBrowser(zeroconf, _SERVICE, [lambda name, **_: names.setdefault(name)])
        sleep(_SEARCH_SECONDS)
        for name in list(names)[:_MOST_TABLES]:
            if table := zeroconf.get_service_info(_SERVICE, name):
                found += [url_of(each, table.port or 0) for each in table.parsed_addresses()[:1]]
    return found


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
