"""Typed options, declared on a variant's class and read from its instances."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from variants.faults import Fault, NotInstalled

T = TypeVar("T")
HOUSE_PREFIX = "house-"
"""Every house variant's slug begins with it, and no plugin's may."""


class Option(ABC, Generic[T]):
    def __init__(self, default: T, *, label: str) -> None:
        self.default = default
        self.label = label

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, variant: Any, owner: type) -> T:
        value: T = self if variant is None else variant.options[self.name]  # type: ignore[assignment]
        return value

    @abstractmethod
    def clean(self, value: object) -> T:
        """`value`, as it came from JSON, in this option's type; or a `Fault` that says what is wanted."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """What a form or another program needs in order to offer this option."""

    def show(self, value: T) -> str:
        return str(value)


class Switch(Option[bool]):
    def clean(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise Fault(f"The option {self.name} must be true or false.")
        return value

    def describe(self) -> dict[str, Any]:
        return {"type": "boolean", "label": self.label, "default": self.default}

    def show(self, value: bool) -> str:
        return "yes" if value else "no"


class Number(Option[int]):
    def __init__(self, default: int, *, label: str, lowest: int, highest: int) -> None:
        super().__init__(default, label=label)
        self.lowest = lowest
        self.highest = highest

    def clean(self, value: object) -> int:
        if type(value) is not int or not self.lowest <= value <= self.highest:
            raise Fault(
                f"The option {self.name} must be a whole number from {self.lowest} to {self.highest}."
            )
        return value

    def describe(self) -> dict[str, Any]:
        limits = {"minimum": self.lowest, "maximum": self.highest}
        return {"type": "integer", "label": self.label, "default": self.default, **limits}


class OneOf(Option[Any]):
    """One of the keys of `among`, whose values are their labels."""

    def __init__(self, default: Any, *, label: str, among: Mapping[Any, str]) -> None:
        super().__init__(default, label=label)
        self.among = among

    def clean(self, value: object) -> Any:
        if not any(type(value) is type(each) and value == each for each in self.among):
            raise Fault(f"The option {self.name} must be one of these: {json.dumps(list(self.among))[1:-1]}.")
        return value

    def describe(self) -> dict[str, Any]:
        among = [{"value": value, "label": label} for value, label in self.among.items()]
        return {"type": "choice", "label": self.label, "default": self.default, "among": among}

    def show(self, value: Any) -> str:
        return self.among[value]


class Several(Option[tuple[str, ...]]):
    """Some of the values that `among` returns, as `{value: label}`."""

    def __init__(
        self, default: tuple[str, ...], *, label: str, among: Callable[[], Mapping[str, str]], fewest: int
    ) -> None:
        super().__init__(default, label=label)
        self.among = among
        self.fewest = fewest

    def clean(self, value: object) -> tuple[str, ...]:
        if not isinstance(value, list | tuple) or not all(isinstance(v, str) for v in value):
            raise Fault(self._wanted())
        self._check_known(value)
        if len(distinct := tuple(dict.fromkeys(value))) < self.fewest:
            raise Fault(f"The option {self.name} needs at least {self.fewest} different entries.")
        return distinct

    def _wanted(self) -> str:
        return f"The option {self.name} must be a list of these: {', '.join(self.among())}."

    def _check_known(self, values: Sequence[str]) -> None:
        if set(values) - self.among().keys():
            raise Fault(self._wanted())

    def describe(self) -> dict[str, Any]:
        limits = {"among": dict(self.among()), "fewest": self.fewest}
        return {"type": "list", "label": self.label, "default": list(self.default), **limits}

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(self.among()[each] for each in value)


class Menu(Several):
    """Other games, by slug. House variants among them become the variant's `guests`."""

    @staticmethod
    def house_slugs(value: object) -> list[str]:
        slugs = value if isinstance(value, list | tuple) else ()
        return [slug for slug in slugs if isinstance(slug, str) and slug.startswith(HOUSE_PREFIX)]

    def _check_known(self, values: Sequence[str]) -> None:
        if unknown := set(values) - self.among().keys() - set(self.house_slugs(values)):
            raise NotInstalled(self._wanted(), min(unknown))


class Optioned:
    """A game with the options that its class declares, checked and set."""

    name: str

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        given, declared = options or {}, self.declared_options()
        if unknown := sorted(given.keys() - declared.keys()):
            known = f"Its options are: {', '.join(declared)}." if declared else "It takes no options."
            raise Fault(f"{self.name} has no option {unknown[0][:40]!r}. {known}")
        self.options: Mapping[str, Any] = MappingProxyType(
            {name: o.clean(given[name]) if name in given else o.default for name, o in declared.items()}
        )

    @classmethod
    def declared_options(cls) -> dict[str, Option[Any]]:
        members = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
        return {name: value for name, value in members.items() if isinstance(value, Option)}

    def stored_options(self) -> dict[str, Any]:
        """As JSON, from which the same game can be made again."""
        return {name: list(v) if isinstance(v, tuple) else v for name, v in self.options.items()}

    def options_in_words(self) -> list[tuple[str, str]]:
        """Each option's label, and its value."""
        return [(o.label, o.show(self.options[name])) for name, o in self.declared_options().items()]
