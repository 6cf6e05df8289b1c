"""The screens that the tests open pages on, and how long they wait for a page."""

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TABLET = {**PHONE, "viewport": {"width": 768, "height": 1024}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
OLD_PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
STILL = {**PHONE, "reduced_motion": "reduce"}
"""A phone without animations, which are the costliest thing to draw on a machine with no GPU."""
PATIENCE_MS = 30_000
