"""What a program says that it has."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Flag:
    names: list[str]
    takes_value: bool | None = None  # Whether it takes the next word. None where the source does not tell.
    summary: str = ""

    def declaration(self) -> str:
        """As a .cmd file would list it."""
        return "|".join(self.names) + ("=text" if self.takes_value else "")


@dataclass
class Command:
    path: tuple[str, ...]  # Empty for the program itself.
    summary: str = ""
    aliases: list[str] = field(default_factory=list)  # Other spellings of the last word.
    flags: list[Flag] = field(default_factory=list)
