"""For the few queries that every move runs. Building one's SQL costs ten times what running it does."""

import inspect
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Model, QuerySet
from django.db.models.base import ModelState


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
    def _compiled(self) -> tuple[str, Sequence[Any], Any, Callable[[list[Any]], Any]]:
        query = self._build(*map(_Parameter, range(len(inspect.signature(self._build).parameters)))).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        make = _maker(compiler.klass_info, columns) if query.default_cols else tuple
        return _for_the_driver(sql), parameters, compiler.get_converters(columns).items(), make

    def __call__(self, *arguments: Any) -> list[Any]:
        database, (sql, parameters, converters, make) = connections[DEFAULT_DB_ALIAS], self._compiled
        given = [database.ops.adapt_datetimefield_value(a) if type(a) is datetime else a for a in arguments]
        values = [given[p.position] if type(p) is _Parameter else p for p in parameters]
        rows = [list(row) for row in _execute(database, sql, values, reading=True)]
        for row in rows:
            for index, (functions, column) in converters:
                for convert in functions:
                    row[index] = convert(row[index], column, database)
        return list(map(make, rows))


def _maker(described: Any, columns: list[Any]) -> Callable[[list[Any]], Any]:
    """It makes an instance as unpickling would, without `__init__`."""
    model, places = (
        described["model"],
        [(columns[index].target.attname, index) for index in described["select_fields"]],
    )
    related = [
        (each["local_setter"], _maker(each, columns)) for each in described.get("related_klass_infos", ())
    ]

    def make(row: list[Any]) -> Any:
        instance, state = model.__new__(model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        vars(instance).update({name: row[index] for name, index in places}, _state=state)
        for attach, make_related in related:
            attach(instance, make_related(row))
        return instance

    return make


@cache
def _for_the_driver(sql: str) -> str:
    return sql % (("?",) * sql.count("%s")) if connections[DEFAULT_DB_ALIAS].vendor == "sqlite" else sql


def _execute(database: Any, sql: str, values: list[Any], *, reading: bool = False) -> list[Any]:
    if database.connection is None or (database.health_check_enabled and not database.health_check_done):
        database.cursor().close()
    database.validate_no_broken_transaction()
    if database.queries_logged:
        database.queries_log.append({"sql": sql, "time": "0"})
    with database.wrap_database_errors:
        cursor = database.connection.execute(sql, values)
        return cursor.fetchall() if reading else []


def update(instance: Model, names: tuple[str, ...]) -> None:
    """As `save(update_fields=names)`, in a transaction and with no signals. JSON must be an object."""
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
        if value is None or type(value) in (int, float, str, bool)
        else field.get_db_prep_save(value, database)
        for field, value in given
    ]
    _execute(database, _for_the_driver(sql), [*values, *more])
