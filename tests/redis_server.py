"""Old names, for tests/compatibility/."""

from harness.redis_server import DURABLE, RedisServer

__all__ = ["DURABLE", "RedisServer"]
