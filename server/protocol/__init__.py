"""Every message, list and HTTP answer of docs/programmer/protocol.md, as structs.

Commands, questions and views are the engine's own structs, which the messages carry. `make types`
generates the browser client's types from both.
"""

VERSION = 1
