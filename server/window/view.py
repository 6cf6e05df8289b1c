"""The window's widgets, in the client's colours. Sizes are in points, which follow the DPI."""

import base64
import io
import sys
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import messagebox

import segno

from server.window import texts
from server.window.texts import Text, say

TITLE = "Plansza"
PAPER, SURFACE, INK, MUTED, ACCENT = "#f7f0e4", "#fffcf5", "#2b2118", "#6b5b4b", "#b0431d"
FONT = "Segoe UI"
CODE_SIZE, TEXT_WIDTH = "118p", "240p"


class View(tk.Tk):
    def __init__(self, open_console: Callable[[], object], stop: Callable[[], object]) -> None:
        super().__init__()
        self.title(TITLE)
        icons = sorted(Path(sys.prefix).glob("icon-*.png"))  # the build draws them
        self.iconphoto(True, *(tk.PhotoImage(file=icon) for icon in icons))
        self.resizable(False, False)
        self.configure(background=PAPER, padx="15p", pady="15p")
        self.protocol("WM_DELETE_WINDOW", stop)
        self.columnconfigure(0, minsize=CODE_SIZE)
        self.columnconfigure(1, minsize=TEXT_WIDTH)
        self.rowconfigure(0, minsize=CODE_SIZE)
        self._picture = tk.PhotoImage()
        tk.Label(self, image=self._picture, background=PAPER, bd=0).grid(row=0, sticky="nw")
        side = tk.Frame(self, background=PAPER)
        side.grid(row=0, column=1, sticky="nsew", padx=("15p", 0))
        self._state = _label(side, ("Georgia", 17, "bold"), INK)
        self._lead = _label(side, (FONT, 10), INK)
        self._address = _label(side, (FONT, 14, "bold"), ACCENT)
        self._note = _label(side, (FONT, 9), MUTED)
        row = tk.Frame(self, background=PAPER)
        row.grid(row=1, columnspan=2, sticky="ew", pady=("12p", 0))
        self._buttons = (
            _button(row, texts.OPEN_CONSOLE, open_console, ACCENT, "white"),
            _button(row, texts.STOP, stop, SURFACE, INK),
        )
        self._buttons[0].pack(side="left", fill="x", expand=True, padx=(0, "9p"))
        self._buttons[1].pack(side="left")

    def show_waiting(self, state: Text) -> None:
        self._state["text"] = say(state)
        for button in self._buttons:
            button["state"] = "disabled"

    def show_running(self, address: str, reachable: bool) -> None:
        self.title(f"{TITLE} – {address}")
        self._state["text"] = say(texts.RUNNING)
        self._lead["text"] = say(texts.FOR_PLAYERS if reachable else texts.NO_NETWORK)
        self._address["text"] = address
        self._note["text"] = say(texts.KEEP_OPEN if reachable else texts.JOIN_NETWORK)
        self._picture["data"] = _qr_code(address, self.winfo_pixels(CODE_SIZE), reachable)
        for button in self._buttons:
            button["state"] = "normal"

    def confirms(self, question: Text) -> bool:
        return messagebox.askyesno(TITLE, say(question), default="no", parent=self)

    def warn(self, message: str) -> None:
        messagebox.showwarning(TITLE, message, parent=self)


def _label(parent: tk.Frame, font: tuple[str, int] | tuple[str, int, str], ink: str) -> tk.Label:
    label = tk.Label(parent, font=font, fg=ink, bg=PAPER, justify="left", wraplength=TEXT_WIDTH)
    label.pack(anchor="w", pady=(0, "4p"))
    return label


def _button(
    parent: tk.Frame, text: Text, command: Callable[[], object], paint: str, ink: str
) -> tk.Button:
    button = tk.Button(parent, text=say(text), command=command, font=(FONT, 10, "bold"))
    button.configure(bg=paint, fg=ink, activebackground=paint, activeforeground=ink)
    button.configure(relief="solid", borderwidth=1, padx="15p", pady="4p", cursor="hand2")
    button.bind("<Return>", lambda _: button.invoke())
    return button


def _qr_code(address: str, pixels: int, reachable: bool) -> bytes:
    code, png = segno.make_qr(address), io.BytesIO()
    scale = max(1, pixels // int(code.symbol_size(border=2)[0]))
    code.save(png, "png", scale=scale, border=2, dark=INK if reachable else PAPER, light=SURFACE)
    return base64.b64encode(png.getvalue())
