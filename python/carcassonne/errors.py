"""The exceptions of the engine. Catch `Error` for all of them, or a subclass for one kind."""

import json

from .moves import Move


class Error(Exception):
    """The base of the engine's exceptions. The message names the place and the cause."""


class InputError(Error, ValueError):
    """A record, an option or an argument is malformed, or names something unknown."""


class IllegalGame(Error, ValueError):
    """A record is well formed, but the game in it breaks the rules."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class ConflictError(Error, ValueError):
    """Expansions or tile sets that each work alone cannot be played together."""


class LimitError(Error):
    """The input is larger than one of the engine's limits."""


class ModuleError(Error):
    """An expansion's code has a bug."""


class UsageError(Error, ValueError):
    """The call asks for something that does not exist, or comes at the wrong time."""


class IllegalMove(Error, ValueError):
    """The rules refuse a move. The message says why, and the game is unchanged.

    `code` is the protocol's name for the reason, such as "edge_mismatch". It is "unknown_id" if the
    move names a tile, a piece, a choice or a spot that the game does not have.
    """

    def __init__(self, message: str, code: str, move: Move) -> None:
        super().__init__(message, code, move)
        self.code = code
        self.move = move

    def __str__(self) -> str:
        return str(self.args[0])


_BY_CODE = {
    "input": InputError,
    "illegal_game": IllegalGame,
    "file": FileError,
    "conflict": ConflictError,
    "limit": LimitError,
    "module": ModuleError,
    "usage": UsageError,
}


def error_for(code: str, message: bytes) -> Error:
    """Return the exception for one of the protocol's error codes."""
    return _BY_CODE.get(code, Error)(message.decode(errors="backslashreplace"))


def error_in(reply: str) -> Error:
    """Return the exception for a reply that reports an error."""
    fields = json.loads(reply)
    return error_for(fields["code"], fields["error"].encode())
