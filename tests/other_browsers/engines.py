"""Starting each engine under Selenium, and printing through its real way to a printer."""

from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.other_browsers.install import GECKODRIVER


class WebKit:
    name = "webkit"
    host = "[::ffff:7f00:1]"
    """Loopback, spelled so that it is no secure context, as a school's address is not."""
    zoomed = 1.44
    turns_paper = False

    def __init__(self, desktop):
        self.desktop = desktop
        self.pdf = desktop.home / "output.pdf"
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        service = WebKitService(env=desktop.environment, popen_kw={"cwd": desktop.home})
        self.driver = webdriver.WebKitGTK(options=options, service=service)

    def zoom_in(self):
        self.desktop.xdotool("mousemove", 5, 300, "key", "ctrl+plus", "ctrl+plus")

    def print(self):
        """Under automation it ignores `print()`, so this goes through GTK's dialog."""
        xdotool = self.desktop.xdotool
        xdotool("mousemove", 5, 300, "key", "ctrl+p")
        dialog = xdotool("search", "--sync", "--onlyvisible", "--name", "^Print$").strip()

        def click(x, y):
            xdotool("sleep", 1, "mousemove", "--window", dialog, x, y, "click", 1)

        click(90, 86)  # "Print to File", the only printer
        click(580, 487)  # "Print"


class Firefox:
    name = "firefox"
    host = "plansza.test"
    zoomed = 1.5
    turns_paper = True

    def __init__(self, desktop):
        self.desktop = desktop
        self.pdf = desktop.home / "output.pdf"
        options = webdriver.FirefoxOptions()
        options.binary_location = "/usr/bin/firefox-esr"
        printer = "print.printer_Mozilla_Save_to_PDF"
        preferences = {
            "network.dns.localDomains": self.host,
            "network.dns.forceResolve": "127.0.0.1",  # so that it calls no other machine
            "webgl.force-enabled": True,
            "intl.accept_languages": "pl",
            # With no voices installed, the first speech opens a bar that pushes the page down.
            "media.webspeech.synth.dont_notify_on_error": True,
            "print.always_print_silent": True,
            "print_printer": "Mozilla Save to PDF",
            f"{printer}.print_to_file": True,
            f"{printer}.print_to_filename": str(self.pdf),
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(
            str(GECKODRIVER), service_args=["--allow-system-access"], env=desktop.environment
        )
        self.driver = webdriver.Firefox(options=options, service=service)

    def zoom_in(self):
        with self.driver.context(self.driver.CONTEXT_CHROME):
            self.driver.execute_script(f"FullZoom.setZoom({self.zoomed})")

    def print(self):
        self.driver.execute_script("setTimeout(print)")
