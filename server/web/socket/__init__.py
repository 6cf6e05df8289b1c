"""The WebSocket endpoint: one connection, from its first frame to its last."""
