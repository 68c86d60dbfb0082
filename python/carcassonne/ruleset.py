"""Which game to play."""

import functools
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack

from . import _native
from ._replies import read_reply, request
from .declarations import Contents, Expansion
from .errors import FileError, InputError

FilePath = str | os.PathLike[str]


class Config(TypedDict, total=False):
    """The keywords that choose a game. Names are case-insensitive."""

    players: int
    """The default is 2."""
    expansions: Iterable[str]
    options: Mapping[str, str | int | bool]
    tile_sets: Iterable[FilePath | Mapping[str, Any]]
    """Each is the path of a tile set's file, or what that file holds."""
    modules: Iterable[FilePath]
    """The paths of loadable modules, which `expansions` may then name. Their code is run."""


def as_list(items: Iterable[Any] | FilePath) -> list[Any]:
    """One name or path stands for a list of one, and not for its letters."""
    return [items] if isinstance(items, str | os.PathLike) else list(items)


def module_paths(modules: Iterable[FilePath]) -> list[str]:
    return [os.path.abspath(path) for path in as_list(modules)]


def read_text(path: FilePath) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(error.errno, error.strerror, error.filename) from None
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: {error}") from None


def _tile_set(given: FilePath | Mapping[str, Any]) -> Any:
    if isinstance(given, Mapping):
        return dict(given)
    try:
        return json.loads(read_text(given))
    except json.JSONDecodeError as error:
        raise InputError(f"{given}: {error}") from None


def read_config(rules: "Ruleset | None", config: Config) -> tuple[list[str], dict[str, Any]]:
    """Return the paths of the modules, and the keys of a request that starts such a game."""
    if rules is not None:
        if config or not isinstance(rules, Ruleset):
            raise TypeError("give either a Ruleset, or keywords such as players=2")
        return rules._start._modules, rules._keys
    if unknown := config.keys() - Config.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return module_paths(config.get("modules", ())), {
        "players": config.get("players", 2),
        "expansions": as_list(config.get("expansions", ())),
        "options": dict(config.get("options", {})),
        "tile_sets": [_tile_set(given) for given in as_list(config.get("tile_sets", ()))],
    }


class Ruleset:
    """The players, expansions and options of a game. It never changes.

    Raise InputError for an unknown name or a bad value, and ConflictError for expansions that
    cannot be played together.
    """

    def __init__(self, **config: Unpack[Config]) -> None:
        modules, keys = read_config(None, config)
        # The native calls take their rules from a game.
        self._start = _native.Game(modules, request("new", keys))

    @classmethod
    def _of(cls, game: _native.Game) -> Self:
        rules = object.__new__(cls)
        rules._start = game._at_start()
        return rules

    @functools.cached_property
    def _keys(self) -> dict[str, Any]:
        record = json.loads(self._start._ask(request("save", {})))["record"]
        return {key: record[key] for key in Config.__annotations__ if record.get(key)}

    @property
    def players(self) -> int:
        """The number of players."""
        return self._start.players

    @property
    def expansions(self) -> list[str]:
        """The names of the expansions in play."""
        return list(self._keys.get("expansions", ()))

    def contents(self, language: str = "en") -> Contents:
        """Return the options, tiles, pieces, choices and all else that is in play."""
        reply = self._start._ask(request("ruleset", {"language": language}))
        return Contents._read(read_reply(reply))

    def _config(self) -> dict[str, Any]:
        modules = self._start._modules
        return self._keys | ({"modules": modules} if modules else {})

    def __eq__(self, other: object) -> bool:
        return self._config() == other._config() if isinstance(other, Ruleset) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.players, *self.expansions))

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(type(self), **self._config()), ()

    def __repr__(self) -> str:
        return f"Ruleset({', '.join(f'{key}={value!r}' for key, value in self._config().items())})"


def ruleset_from(rules: Ruleset | None, config: Config) -> Ruleset:
    """Return the ruleset of a call that takes either one or the keywords."""
    if rules is None:
        return Ruleset(**config)
    read_config(rules, config)
    return rules


def expansions(modules: Iterable[FilePath] = (), language: str = "en") -> list[Expansion]:
    """Return the bundled expansions and those of the loadable modules, by group and title."""
    reply = json.loads(
        _native.ask(module_paths(modules), request("expansions", {"language": language}))
    )
    return [Expansion._read(entry) for entry in reply["expansions"]]
