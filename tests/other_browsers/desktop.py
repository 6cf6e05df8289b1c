"""A desktop of the tests' own: an X screen, a pointer and keys, and a screen saver."""

import itertools
import os
import subprocess
import threading
from contextlib import contextmanager, suppress

from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

BUS = """<busconfig><type>session</type><listen>unix:dir=/tmp</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""
"""Unlike the usual session's, it starts none of the machine's services."""


class Desktop:
    def __init__(self, home, display, bus):
        self.home = home
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{display}",
            "DBUS_SESSION_BUS_ADDRESS": bus,
            "LANG": "C.UTF-8",
            "GTK_PRINT_BACKENDS": "file",
            "NO_AT_BRIDGE": "1",
        }
        self.inhibitors = set()
        """The requests to keep the screen on that stand now."""

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(
            command, env=self.environment, stderr=subprocess.DEVNULL, text=True, timeout=60
        )

    def serve_screen_saver(self, connection):
        cookies = itertools.count(1)
        with connection, suppress(ConnectionError):
            while message := connection.receive():
                if message.header.message_type is not MessageType.method_call:
                    continue
                match message.header.fields[HeaderFields.member]:
                    case "Inhibit":
                        self.inhibitors.add(cookie := next(cookies))
                        answer = new_method_return(message, "u", (cookie,))
                    case "UnInhibit":
                        self.inhibitors.discard(message.body[0])
                        answer = new_method_return(message)
                    case _:
                        answer = new_error(message, "org.freedesktop.DBus.Error.UnknownMethod")
                connection.send(answer)


@contextmanager
def _first_line_of(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@contextmanager
def desktop(home):
    settings = home / "bus.conf"
    settings.write_text(BUS)
    with (
        _first_line_of("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1280x24") as display,
        _first_line_of("dbus-daemon", f"--config-file={settings}", "--print-address") as bus,
    ):
        desktop = Desktop(home, display, bus)
        connection = open_dbus_connection(bus)
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        threading.Thread(target=desktop.serve_screen_saver, args=[connection], daemon=True).start()
        yield desktop
