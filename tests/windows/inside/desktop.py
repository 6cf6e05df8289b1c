"""Answers each line of input with the visible windows and their parts, as JSON."""

import json
import sys
from ctypes import WINFUNCTYPE, byref, create_unicode_buffer, windll
from ctypes.wintypes import BOOL, HWND, LPARAM, RECT

user32 = windll.user32


def visible(parent):
    found = []
    note = WINFUNCTYPE(BOOL, HWND, LPARAM)(lambda handle, _: found.append(HWND(handle)) or True)
    user32.EnumChildWindows(parent, note, 0) if parent else user32.EnumWindows(note, 0)
    return filter(user32.IsWindowVisible, found)


def described(handle):
    kind, text, box = create_unicode_buffer(100), create_unicode_buffer(2000), RECT()
    user32.GetClassNameW(handle, kind, len(kind))
    user32.InternalGetWindowText(handle, text, len(text))
    user32.GetWindowRect(handle, byref(box))
    return [kind.value, text.value, [box.left, box.top, box.right, box.bottom]]


user32.GetDesktopWindow()
for _ in sys.stdin:
    windows = [[*described(top), [*map(described, visible(top))]] for top in visible(None)]
    print(json.dumps(windows), flush=True)
