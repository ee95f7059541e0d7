"""Results as the plain dicts and lists that JSON holds."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from wordle_static.core.codes import as_text


def plain(value: Any) -> Any:
    """A value as JSON holds it. A record has a key for each field without a leading `_`."""
    if isinstance(value, str):
        return as_text(str(value))
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value))
        return {name: plain(getattr(value, name)) for name in names if not name.startswith("_")}
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value
