"""Everything of a user's own that some code can reach: its helpers, classes, modules and data."""

import dis
import functools
import itertools
import random
import site
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from ._digest import names_in

PLAIN = (type(None), bool, int, float, str, bytes)
MAKES_A_SET = {dis.opmap["BUILD_SET"]}
# What a class has whatever its author wrote.
BOOKKEEPING = ("__", "_abc_")


@functools.cache
def is_installed(file: str) -> bool:
    """Whether a file belongs to Python, to this package or to an installed one."""
    homes = [sysconfig.get_path(it) for it in ("stdlib", "platstdlib", "purelib", "platlib")]
    homes += [*site.getsitepackages(), site.getusersitepackages(), str(Path(__file__).parent)]
    return file.startswith("<frozen") or any(Path(file).is_relative_to(it) for it in homes)


def _codes(code: CodeType) -> list[CodeType]:
    return [
        code,
        *(it for inner in code.co_consts if isinstance(inner, CodeType) for it in _codes(inner)),
    ]


class Reach:
    """A walk from some values. It stays out of installed packages, other than that of `home`."""

    def __init__(self, roots: Iterable[object], home: str) -> None:
        self._home = home
        self.modules: dict[str, ModuleType] = {}
        #: Each global that the code names, by its module and name.
        self.globals: dict[tuple[str, str], object] = {}
        self.members: dict[str, object] = {}
        self.generators: list[Any] = []
        self.names: set[str] = set()
        self.has_sets = False
        #: The names of the variables whose method `decide` the code uses.
        self.deciders: set[object] = set()
        self._seen: dict[int, object] = {}
        waiting = list(roots)
        while waiting:
            while waiting:
                value = waiting.pop()
                if type(value) not in PLAIN and id(value) not in self._seen:
                    self._seen[id(value)] = value
                    waiting += self._parts(value)
            waiting = self._attributes_of_modules()
        self.has_sets |= not self.names.isdisjoint({"set", "frozenset", "hash"})

    def is_users(self, name: str | None) -> bool:
        file = getattr(sys.modules.get(name or ""), "__file__", None)
        if name and (name == "__main__" or name.split(".")[0] == self._home.split(".")[0]):
            return True
        return file is not None and file.endswith(".py") and not is_installed(file)

    def _note_module(self, name: str) -> None:
        if name in sys.modules and self.is_users(name):
            self.modules[name] = sys.modules[name]

    def _attributes_of_modules(self) -> list[object]:
        """Any name in the code may be an attribute of one of the modules, or a module to import."""
        for name in self.names:
            self._note_module(name)
        found = {
            (module.__name__, name): vars(module)[name]
            for module in self.modules.values()
            for name in self.names & vars(module).keys()
            if (module.__name__, name) not in self.globals and not name.startswith("__")
        }
        self.globals |= found
        return list(found.values())

    def _parts(self, value: Any) -> list[object]:
        kind = type(value)
        if isinstance(value, random.Random) or kind.__module__.startswith("numpy.random"):
            self.generators.append(value)
            return []
        match value:
            case ModuleType():
                self._note_module(value.__name__)
                return []
            case FunctionType():
                return self._parts_of_function(value) if self.is_users(value.__module__) else []
            case type():
                return self._parts_of_class(value) if self.is_users(value.__module__) else []
            case MethodType():
                return [value.__func__, value.__self__]
            case functools.partial():
                return [value.func, value.args, value.keywords]
            case property():
                return [value.fget, value.fset]
            case functools.cached_property():
                return [value.func]
            case staticmethod() | classmethod():
                return [value.__func__]
        parts: list[object] = [kind]
        if isinstance(value, dict):
            parts += [*value, *value.values()]
        elif isinstance(value, list | tuple | set | frozenset):
            self.has_sets |= isinstance(value, set | frozenset)
            parts += value
        elif callable(value):
            parts += [getattr(value, name, None) for name in ("__wrapped__", "__self__")]
        return [*parts, *state_of(value).values()] if self.is_users(kind.__module__) else parts

    def _parts_of_function(self, function: FunctionType) -> list[object]:
        settle_annotations(function)
        codes, names = _codes(function.__code__), names_in(function.__code__)
        self.names |= names
        self.has_sets |= any(not MAKES_A_SET.isdisjoint(it.co_code[::2]) for it in codes)
        self.has_sets |= any(isinstance(it, frozenset) for code in codes for it in code.co_consts)
        for code in (it for it in codes if "decide" in it.co_names):
            for owner, step in itertools.pairwise(dis.get_instructions(code)):
                if step.opname in ("LOAD_ATTR", "LOAD_METHOD") and step.argval == "decide":
                    # From Python 3.13, one instruction may load two variables.
                    is_a_pair = isinstance(owner.argval, tuple)
                    self.deciders.add(owner.argval[-1] if is_a_pair else owner.argval)
        self._note_module(function.__module__)
        own = function.__globals__
        named = {
            (function.__module__, it): own[it]
            for it in names & own.keys()
            if not it.startswith("__")
        }
        self.globals |= named
        cells = [it.cell_contents for it in function.__closure__ or () if _is_filled(it)]
        return [*named.values(), *cells, function.__defaults__, function.__kwdefaults__]

    def _parts_of_class(self, kind: type) -> list[object]:
        self._note_module(kind.__module__)
        members = {
            f"{kind.__name__}.{name}": it
            for name, it in vars(kind).items()
            if isinstance(it, FunctionType)
            and "annotate" not in name
            or not name.startswith(BOOKKEEPING)
        }
        self.members |= members
        return [*members.values(), *kind.__bases__]


def state_of(value: object) -> dict[str, object]:
    """An object's attributes, but for those that it only caches."""
    kind = type(value)
    slots = [it for base in kind.__mro__ for it in vars(base).get("__slots__", ())]
    state = {it: getattr(value, it) for it in slots if hasattr(value, it) and it[:2] != "__"}
    return {
        name: it
        for name, it in (state | getattr(value, "__dict__", {})).items()
        if not isinstance(getattr(kind, name, None), functools.cached_property)
    }


def _is_filled(cell: CellType) -> bool:
    return cell != CellType()


def settle_annotations(function: FunctionType) -> None:
    """From Python 3.14, an annotation is an error if only a type checker imports its name."""
    if sys.version_info >= (3, 14):
        import annotationlib

        try:
            _ = function.__annotations__
        except NameError:
            strings = annotationlib.get_annotations(function, format=annotationlib.Format.STRING)
            function.__annotations__ = strings
