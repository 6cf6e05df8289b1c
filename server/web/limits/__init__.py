"""Rate limits and quotas for sockets, addresses and the whole server. See docs/host/limits.md."""
