"""For the few queries that every move runs. Building one's SQL costs ten times what running it does."""

import inspect
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Model, QuerySet


class _Parameter(Expression):
    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class Query:
    """Decorates a function that builds a queryset, and calls it only once, with stand-ins for its arguments.

    Calling the result gives what iterating would: tuples, or instances with their `select_related` ones.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Any]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], Any, Any]:
        query = self._build(*map(_Parameter, range(len(inspect.signature(self._build).parameters)))).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        return sql, parameters, converters.items(), compiler.klass_info if query.default_cols else None

    def __call__(self, *arguments: Any) -> list[Any]:
        database, (sql, parameters, converters, model) = connections[DEFAULT_DB_ALIAS], self._compiled
        given = [
            database.ops.adapt_datetimefield_value(a) if isinstance(a, datetime) else a for a in arguments
        ]
        with database.cursor() as cursor, database.wrap_database_errors:
            cursor.execute(sql, [given[p.position] if isinstance(p, _Parameter) else p for p in parameters])
            rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for index, (functions, column) in converters:
                for convert in functions:
                    row[index] = convert(row[index], column, database)
        return [_instance(model, row) if model else tuple(row) for row in rows]


def _instance(model: dict[str, Any], row: list[Any]) -> Any:
    instance = model["model"].from_db(
        DEFAULT_DB_ALIAS, None, [row[index] for index in model["select_fields"]]
    )
    for related in model.get("related_klass_infos", ()):
        related["local_setter"](instance, _instance(related, row))
    return instance


def update(instance: Model, names: tuple[str, ...]) -> None:
    """As `save(update_fields=names)`, with no signals. Here and in `insert`, JSON must be an object."""
    table, fields, columns = _layout(type(instance), names)
    changes = ", ".join(f"{column} = %s" for column in columns)
    _write(f"UPDATE {table} SET {changes} WHERE id = %s", [instance], fields, instance.pk)


def insert(instances: Sequence[Model]) -> None:
    """As `bulk_create`, for up to a thousand or so, and without learning their ids."""
    if instances:
        table, fields, columns = _layout(type(instances[0]), None)
        rows = ", ".join([f"({', '.join(['%s'] * len(columns))})"] * len(instances))
        _write(f"INSERT INTO {table} ({', '.join(columns)}) VALUES {rows}", instances, fields)


@cache
def _layout(model: Any, names: tuple[str, ...] | None) -> tuple[str, list[Any], list[str]]:
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    fields = [f for f in model._meta.concrete_fields if (f.attname in names if names else not f.primary_key)]
    return quote(model._meta.db_table), fields, [quote(field.column) for field in fields]


def _write(sql: str, instances: Sequence[Model], fields: list[Any], *more: Any) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    given = ((field, getattr(each, field.attname)) for each in instances for field in fields)
    values = [
        value
        if value is None or type(value) in (int, float, str)
        else field.get_db_prep_save(value, database)
        for field, value in given
    ]
    with database.cursor() as cursor:
        cursor.execute(sql, [*values, *more])
