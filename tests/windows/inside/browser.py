"""Stands in for the default browser: it notes the address that it was given, and stays open."""

import sys
import time
from pathlib import Path

opened = Path("C:/opened.txt")
with opened.open("a") as file:
    print(sys.argv[1], file=file)
while opened.exists():
    time.sleep(0.5)
