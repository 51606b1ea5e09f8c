"""Sending a user's code to a worker, just as it is in memory now, whatever its files say."""

import contextlib
import functools
import importlib
import io
import marshal
import pickle
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from types import CodeType, ModuleType
from typing import Any

import cloudpickle

from ._reach import Reach

UNSENDABLE = (TypeError, pickle.PicklingError)
CACHE = type(functools.cache(len))


def pickled(value: object, reach: Reach) -> bytes:
    """The value, with all that it can reach of the user's own modules."""
    with _by_value(reach):
        try:
            return _Pickler.dumps(value, reach, {})
        except UNSENDABLE:
            # A global such as a lock or an open file is left to the worker's own import.
            stuck = {
                id(it): key for key, it in reach.globals.items() if _is_only_importable(key[0], it)
            }
        try:
            return _Pickler.dumps(value, reach, stuck)
        except UNSENDABLE as why:
            problem = f"the code cannot be sent to other processes ({why}); play it on one thread"
            raise ValueError(problem) from None


@contextlib.contextmanager
def _by_value(reach: Reach) -> Iterator[None]:
    added = reach.modules.keys() - cloudpickle.list_registry_pickle_by_value() - {"__main__"}
    with contextlib.ExitStack() as stack:
        for module in (reach.modules[name] for name in added):
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        yield


def _is_only_importable(module: str, value: object) -> bool:
    if callable(value) or not _can_import(module):
        return False
    try:
        pickle.dumps(value)
    except UNSENDABLE:
        return not isinstance(value, ModuleType)
    return False


def _can_import(module: str) -> bool:
    return module != "__main__" and PathFinder.find_spec(module.split(".")[0]) is not None


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    _reach: Reach
    _imported: dict[int, tuple[str, str]]

    @classmethod
    def dumps(cls, value: object, reach: Reach, imported: dict[int, tuple[str, str]]) -> bytes:
        pickler = cls(file := io.BytesIO())
        pickler._reach, pickler._imported = reach, imported
        # A function may import a module when it is called, and then must find the same data.
        pickler.dump((value, [it for name, it in reach.modules.items() if name in reach.names]))
        return file.getvalue()

    def reducer_override(self, value: Any) -> Any:
        if id(value) in self._imported:
            return _global, self._imported[id(value)]
        if isinstance(value, ModuleType) and (name := value.__name__) in self._reach.modules:
            named = {key: it for (module, key), it in self._reach.globals.items() if module == name}
            return _module, (name, _can_import(name)), named
        if isinstance(value, CodeType):
            # cloudpickle would drop the name of its file, which messages need.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, CACHE) and self._reach.is_users(value.__module__):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if isinstance(value, functools.cached_property):
            return functools.cached_property, (value.func,), {"attrname": value.attrname}
        return super().reducer_override(value)


def _global(module: str, name: str) -> object:
    return getattr(importlib.import_module(module), name)


def _module(name: str, can_import: bool) -> ModuleType:
    module = importlib.import_module(name) if can_import else ModuleType(name)
    sys.modules.setdefault(name, module)
    return module


def _cached(function: Any, parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)
