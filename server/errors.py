"""The error for problems that whoever runs the command can fix."""


class UserError(Exception):
    """Printed as one line, with no traceback."""

    def __init__(self, english: str, polish: str | None = None) -> None:
        super().__init__(english)
        self.polish = polish
