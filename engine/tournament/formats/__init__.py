"""The formats of a cup: who meets whom, and who wins."""
