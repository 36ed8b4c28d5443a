"""Writing counts of tilings, which may pass the 4,300 digits that Python writes of an `int` by default."""

from __future__ import annotations

import json
import sys
from decimal import Decimal
from typing import Any


def with_commas(count: int) -> str:
    return f"{Decimal(count):,}"


def json_text(record: Any) -> str:
    digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return json.dumps(record)
    finally:
        sys.set_int_max_str_digits(digits)
