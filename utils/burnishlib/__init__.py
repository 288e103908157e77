"""The library behind the `burnish` command."""


class UserError(Exception):
    """A fault in the user's input or set-up. It is shown as one line, with exit status 2."""
