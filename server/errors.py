"""The error for problems that whoever runs the command can fix."""


class UserError(Exception):
    """Printed as one line, with no traceback."""
