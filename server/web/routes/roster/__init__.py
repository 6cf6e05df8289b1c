"""Importing a roster: the `route`, its `plan`, and its two answers, `preview` and `review`."""
