"""From the protocol's requests and replies to typed values."""

import dataclasses
import functools
import json
import operator
import types
import typing
from collections.abc import Callable
from typing import Any, ClassVar, Self, dataclass_transform

from .moves import Move, Position

Converter = Callable[[Any], Any]

# operator.index lets NumPy's integers through.
encode = json.JSONEncoder(default=operator.index).encode


def request(op: str, keys: dict[str, Any]) -> str:
    """Return the text of a request, without the keys that are None."""
    return encode({"op": op} | {key: value for key, value in keys.items() if value is not None})


def read_reply(text: str) -> dict[str, Any]:
    reply: dict[str, Any] = json.loads(text)
    del reply["ok"]
    return reply


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Value:
    """A frozen dataclass whose fields are the keys of an object in a reply."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(frozen=True, kw_only=True, repr=False)(cls)

    @classmethod
    def _read(cls, keys: dict[str, Any]) -> Self:
        # A reply has hundreds of these, and a frozen class's own __init__ is slow.
        value = object.__new__(cls)
        fields = vars(value)
        fields.update(keys)
        for key, name, convert in _conversions(cls):  # type: ignore[arg-type]
            if (given := fields.pop(key, None)) is not None:
                fields[name] = convert(given)
            elif key in keys:
                fields[name] = None
        return value

    def __repr__(self) -> str:
        shown = (
            f"{name}={value!r}"
            for name in self.__dataclass_fields__
            if (value := getattr(self, name)) is not None
        )
        return f"{type(self).__name__}({', '.join(shown)})"


@functools.cache
def _conversions(cls: type) -> list[tuple[str, str, Converter]]:
    """A field whose key is a Python keyword ends in an underscore."""
    return [
        (name.removesuffix("_"), name, convert)
        for name, hint in typing.get_type_hints(cls).items()
        if not name.startswith("_") and (convert := _converter(hint))
    ]


def _converter(hint: Any) -> Converter | None:
    """Return None for a type that JSON gives as it is."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return _converter(arguments[0])
    if origin is list and (item := _converter(arguments[0])):
        return lambda items: list(map(item, items))
    if origin is dict and (member := _converter(arguments[1])):
        return lambda members: {key: member(value) for key, value in members.items()}
    if hint is Position:
        return Position._make
    if hint is Move:
        return Move.from_dict
    if origin is None and isinstance(hint, type) and issubclass(hint, Value):
        return hint._read
    return None
