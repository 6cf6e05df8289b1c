"""Faults that whoever runs the command can mend."""


class UserError(Exception):
    """Printed as one line, with no traceback."""
