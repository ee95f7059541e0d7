"""The error for input that cannot be used."""


class InputError(ValueError):
    """Something from outside cannot be used. The message names the cause, for the user.

    It names no flag, since the user may be a program. `option` is the option of the game that is at
    fault, or that would help.
    """

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option
