"""A column of numbers, as any country writes them."""

import math
import re

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import quoted
from wordle_static.files.wordfiles.table import Table

_GROUPED = r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"


def numbers_in(table: Table, column: int) -> list[float]:
    """1,500 is read only if the other numbers show what a comma is."""
    cells = table.column(column)
    texts = [re.sub(r"[\s%'’]", "", text).replace("−", "-") for text in cells]
    is_decimal = any("," in text and not re.fullmatch(_GROUPED, text) for text in texts)
    is_grouping = any("." in text or text.count(",") > 1 for text in texts)
    numbers = []
    for index, (written, text) in enumerate(zip(cells, texts, strict=True)):
        if "," in text and not (is_decimal or is_grouping):
            doubt = "whose comma may mark thousands or decimals; leave it out, or write a point"
            raise table.error(index, f"has {quoted(written)}, {doubt}")
        try:
            number = float(_with_point(text) if is_decimal else text.replace(",", ""))
        except ValueError:
            cause = f"the weight {quoted(written)}, which is not a number" if text else "no weight"
            raise table.error(index, f"has {cause}") from None
        numbers.append(number / 100 if "%" in written else number)
    return numbers


def _with_point(text: str) -> str:
    """A number from a file that has decimal commas, in which points may mark thousands."""
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d*)?", text)
    return (text.replace(".", "") if is_grouped else text).replace(",", ".")


def ends_with_sum(table: Table, column: int) -> bool:
    try:
        *others, last = numbers_in(table, column)
    except InputError:
        return False
    return math.isclose(sum(others), last, rel_tol=0.001)
