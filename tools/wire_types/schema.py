"""The catalogue as JSON Schema, with one definition for each type of wire.ts.

msgspec describes what it would accept, so a field with a default is optional. That is right for
what a client sends, but the server writes every field. A type that travels both ways, and has
defaults, therefore gets two definitions: `Rules`, and `RulesInput` for the client to send.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import inspect

from engine.structs import Struct
from tools.wire_types.catalogue import FROM_CLIENT, FROM_SERVER, NARROWED, SPELLED_OUT, Entry
from tools.wire_types.names import typescript_names

Schema = dict[str, Any]

_REF = "#/$defs/"
_NEVER: Schema = {"tsType": "never"}


def definitions() -> dict[str, Schema]:
    accepted, omitted = _as_msgspec_accepts()
    sent = {
        name: _as_sent(accepted[name], omitted.get(name, set()))
        for name in _reachable(FROM_SERVER, accepted)
    }
    received = _reachable(FROM_CLIENT, accepted)
    inputs = {
        name: f"{name}Input"
        for name in received
        if name in sent and any(sent[n] != accepted[n] for n in _reachable([name], accepted))
    }
    both = sent | {inputs.get(name, name): _renamed(accepted[name], inputs) for name in received}
    return dict(sorted(both.items()))


def ref(name: str) -> Schema:
    return {"$ref": _REF + name}


def _as_msgspec_accepts() -> tuple[dict[str, Schema], dict[str, set[str]]]:
    """The definitions by their TypeScript names, and the fields that each may leave out."""
    entries = FROM_CLIENT | FROM_SERVER
    types = list(_python_types(entries))
    classes: dict[type, None] = {}
    _collect_classes(inspect.multi_type_info(types), classes)
    schemas, components = msgspec.json.schema_components(
        [*types, *classes], schema_hook=_any_value, ref_template="{name}"
    )
    schema_of = dict(zip([*types, *classes], schemas, strict=True))
    names = typescript_names(cls for cls in classes if cls not in (Struct, object))
    name_of = {schema_of[cls]["$ref"]: name for cls, name in names.items()} | {"Struct": "Struct"}

    def of_entry(entry: Entry) -> Schema:
        if isinstance(entry, str):
            return ref(entry)
        if isinstance(entry, list):
            return _union([of_entry(each) for each in entry])
        if isinstance(entry, dict):
            return _object({field: of_entry(each) for field, each in entry.items()}, list(entry))
        return _plain(schema_of[entry], name_of)

    aliases = {name: s for name, each in entries.items() if (s := of_entry(each)) != ref(name)}
    found = dict(aliases)
    for cls, name in names.items():
        if name in found:
            raise TypeError(f"two types would be called {name}; one is in {cls.__module__}")
        found[name] = _with_aliases(_plain(components[schema_of[cls]["$ref"]], name_of), aliases)
    for (cls, field), entry in NARROWED.items():
        fields = found[names[cls]]["properties"]
        is_list = fields[field].get("type") == "array"
        fields[field] = {"type": "array", "items": ref(entry)} if is_list else ref(entry)
    for name, schema in found.items():
        if "Struct" in _refs(schema):
            raise TypeError(f"a field of {name} is any Struct: name its type, or see NARROWED")
    return found, {name: _omitted(cls) for cls, name in names.items()}


def _any_value(cls: type) -> Schema:
    """`object`, as in a patch, whose value depends on its path."""
    if cls is not object:
        raise NotImplementedError
    return {"title": "object"}


def _omitted(cls: type) -> set[str]:
    """The fields that are not sent while they are unset, or have a default that is omitted."""
    if not issubclass(cls, msgspec.Struct):
        return set()
    omits = cls.__struct_config__.omit_defaults
    fields = msgspec.structs.fields(cls)
    return {f.name for f in fields if f.default is msgspec.UNSET or (omits and not f.required)}


def _python_types(entry: Entry) -> Iterator[Any]:
    if isinstance(entry, list | dict):
        for each in entry.values() if isinstance(entry, dict) else entry:
            yield from _python_types(each)
    elif not isinstance(entry, str):
        yield entry


def _collect_classes(info: object, classes: dict[type, None]) -> None:
    if isinstance(info, tuple):
        for each in info:
            _collect_classes(each, classes)
    elif isinstance(info, inspect.Type | inspect.Field):
        if cls := getattr(info, "cls", None):
            if cls in classes:
                return
            classes[cls] = None
        _collect_classes(msgspec.structs.astuple(info), classes)


def _plain(schema: Schema, name_of: dict[str, str]) -> Schema:
    """Only what TypeScript can say. A bound on a list's length would become a union of tuples."""
    if "$ref" in schema:
        return ref(name_of[schema["$ref"]])
    if "anyOf" in schema:
        return {"anyOf": [_plain(each, name_of) for each in schema["anyOf"]]}
    if "properties" in schema:
        fields = {name: _plain(each, name_of) for name, each in schema["properties"].items()}
        return _object(fields, schema["required"])
    if "prefixItems" in schema:
        return _tuple([_plain(each, name_of) for each in schema["prefixItems"]])
    if "items" in schema and schema.get("minItems", 0) == schema.get("maxItems"):
        return _tuple([_plain(schema["items"], name_of)] * schema["maxItems"])
    members = (key for key in ("items", "additionalProperties") if key in schema)
    own = {key: schema[key] for key in ("type", "enum") if key in schema}
    return own | {key: _plain(schema[key], name_of) for key in members} or {"tsType": "unknown"}


def _object(fields: dict[str, Schema], required: list[str]) -> Schema:
    if not fields:
        return {"tsType": "Record<string, never>"}
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"properties": fields, "required": sorted(required)}


def _tuple(items: list[Schema]) -> Schema:
    return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}


def _union(members: list[Schema]) -> Schema:
    flat = [each for member in members for each in member.get("anyOf", [member])]
    distinct = [each for n, each in enumerate(flat) if each not in (*flat[:n], _NEVER)]
    return {"anyOf": distinct} if distinct else _NEVER


def _as_sent(schema: Schema, omitted: set[str]) -> Schema:
    if "properties" not in schema:
        return schema
    return schema | {"required": sorted(schema["properties"].keys() - omitted)}


def _with_aliases(schema: Any, aliases: dict[str, Schema]) -> Any:
    """Says `Rules` where msgspec has spelled the union out."""
    if isinstance(schema, list):
        return [_with_aliases(each, aliases) for each in schema]
    if not isinstance(schema, dict):
        return schema
    for name, alias in aliases.items():
        if schema == alias and name not in SPELLED_OUT:
            return ref(name)
    return {key: _with_aliases(each, aliases) for key, each in schema.items()}


def _renamed(schema: Any, names: dict[str, str]) -> Any:
    if isinstance(schema, list):
        return [_renamed(each, names) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        name = schema["$ref"].removeprefix(_REF)
        return ref(names.get(name, name))
    return {key: _renamed(each, names) for key, each in schema.items()}


def _refs(schema: object) -> Iterator[str]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield schema["$ref"].removeprefix(_REF)
    elif isinstance(schema, dict | list):
        for each in schema.values() if isinstance(schema, dict) else schema:
            yield from _refs(each)


def _reachable(roots: Iterable[str], schemas: dict[str, Schema]) -> set[str]:
    found, waiting = set(), list(roots)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += _refs(schemas[name])
    return found
