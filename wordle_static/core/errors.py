"""The error for input that cannot be used."""


class InputError(ValueError):
    """Something from outside cannot be used. The message names the cause, for the user."""
