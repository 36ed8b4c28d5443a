"""Names of a package that load on first use, so that a command imports only what it needs."""

from __future__ import annotations

import sys
from importlib import import_module
from types import ModuleType

# Not from `typing`, whose import would come before the command line can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Mapping
    from typing import Any


def lazy_getattr(
    package: str, exports: Mapping[str, tuple[str, ...]], modules: Container[str] = ()
) -> Callable[[str], Any]:
    """A package's `__getattr__`. `exports` lists names by their module; `modules` are offered whole."""
    homes = {name: module for module, names in exports.items() for name in names}

    def load(name: str) -> Any:
        if name in modules:
            return import_module(f"{package}.{name}")
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{homes[name]}"), name)
        setattr(import_module(package), name, value)
        return value

    return load


def make_callable(package: str, home: str) -> None:
    """Lets a package stand for the function of its name in `home`, which importing the package would hide."""

    class CallablePackage(ModuleType):
        @property
        def __wrapped__(self) -> Any:
            return getattr(import_module(home), package.rpartition(".")[2])

        def __call__(self, *arguments: Any, **keywords: Any) -> Any:
            return self.__wrapped__(*arguments, **keywords)

    sys.modules[package].__class__ = CallablePackage
