"""A read-only mapping. Unlike `MappingProxyType` it can be pickled, and it is read at a dict's speed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NoReturn


class FrozenDict(dict[Any, Any]):
    __slots__ = ()

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("puzzles and results are immutable: change a copy, made with dict(...)")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


def frozen(values: Mapping[Any, Any]) -> FrozenDict:
    return values if isinstance(values, FrozenDict) else FrozenDict(values)
