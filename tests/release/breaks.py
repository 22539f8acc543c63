"""Finds the changes to a surface that would break a program written against it.

What was accepted must still be accepted, and what was returned must still be returned. A result may gain fields,
values of an enumeration and kinds of object.
"""

from dataclasses import dataclass

_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_SHAPES = ("pattern", "format")


def breaks(before, after):
    comparison = _Comparison(before["definitions"], after["definitions"])
    found = []
    for name, old in before["entries"].items():
        if (new := after["entries"].get(name)) is None:
            found.append(f"{name} is gone")
            continue
        for fact, value in old.get("fixed", {}).items():
            if new["fixed"].get(fact) != value:
                found.append(f"{name}: {fact} was {value}")
        for side in ("takes", "gives"):
            found += comparison.of(old.get(side, {}), new.get(side, {}), _Place(f"{name} {side}", side == "takes"))
    return found


@dataclass(frozen=True)
class _Place:
    path: str
    is_input: bool
    # The definitions entered on the way here, since a schema may contain itself.
    entered: frozenset = frozenset()

    def inside(self, name):
        return _Place(f"{self.path} > {name}", self.is_input, self.entered)


@dataclass
class _Comparison:
    old_definitions: dict
    new_definitions: dict

    def of(self, old, new, place):
        if reference := old.get("$ref"):
            if reference in place.entered:
                return
            place = _Place(place.path, place.is_input, place.entered | {reference})
        old, new = _resolved(old, self.old_definitions), _resolved(new, self.new_definitions)
        if place.is_input and old.get("default") not in (None, new.get("default")):
            yield f"{place.path}: the default was {old['default']}"
        if _is_union(old) or _is_union(new):
            yield from self._of_unions(_branches(old), _branches(new), place)
        elif not (_includes(new, old) if place.is_input else _includes(old, new)):
            yield f"{place.path}: the type was {old.get('type', 'any')}"
        else:
            yield from _narrowed(old, new, place) if place.is_input else _renamed(old, new, place)
            yield from self._of_fields(old, new, place)
            yield from self._of_items(old, new, place)

    def _of_unions(self, olds, news, place):
        for old in olds:
            # No reader minds that a value is never null any more.
            if place.is_input or old.get("type") != "null":
                yield from min((list(self.of(old, new, place)) for new in news), key=len)
        if not place.is_input:
            known = [_resolved(old, self.old_definitions) for old in olds]
            for new in (_resolved(new, self.new_definitions) for new in news):
                if not _is_union(new) and not any(_includes(old, new) for old in known):
                    yield f"{place.path}: may now be {new.get('type', 'anything')}"

    def _of_fields(self, old, new, place):
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.of(schema, new["properties"][name], place.inside(name))
            else:
                yield f"{place.inside(name).path} is gone"
        was, now = set(old.get("required", [])), set(new.get("required", []))
        for name in sorted(now - was if place.is_input else (was - now) & set(new.get("properties", {}))):
            yield f"{place.inside(name).path} is now {'required' if place.is_input else 'optional'}"
        others = [schema.get("additionalProperties", True) for schema in (old, new)]
        if place.is_input and others[0] is not False and others[1] is False:
            yield f"{place.path}: unknown fields are now refused"
        if all(isinstance(schema, dict) for schema in others):
            yield from self.of(*others, place.inside("*"))

    def _of_items(self, old, new, place):
        if "items" in old or "items" in new:
            yield from self.of(old.get("items", {}), new.get("items", {}), place.inside("[]"))
        olds, news = old.get("prefixItems", []), new.get("prefixItems", [])
        if len(olds) != len(news):
            yield f"{place.path}: the length was {len(olds)}"
        for index, pair in enumerate(zip(olds, news, strict=False)):
            yield from self.of(*pair, place.inside(f"[{index}]"))


def _narrowed(old, new, place):
    tighter = [limit for limit in _FLOORS if limit in new and (limit not in old or new[limit] > old[limit])]
    tighter += [limit for limit in _CEILINGS if limit in new and (limit not in old or new[limit] < old[limit])]
    tighter += [shape for shape in _SHAPES if shape in new and new[shape] != old.get(shape)]
    for limit in tighter:
        yield f"{place.path}: {limit} is now {new[limit]}"
    if _values(new) and not _values(old):
        yield f"{place.path}: only {_values(new)} are now accepted"
    yield from _renamed(old, new, place)


def _renamed(old, new, place):
    if _values(new) and (lost := [value for value in _values(old) if value not in _values(new)]):
        yield f"{place.path}: the values {lost} are gone"


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def _includes(wide, narrow):
    kinds = wide.get("type"), narrow.get("type")
    return kinds[0] in (None, kinds[1]) or kinds == ("number", "integer")


def _resolved(schema, definitions):
    if "$ref" not in schema:
        return schema
    beside = {key: value for key, value in schema.items() if key != "$ref"}
    return definitions[schema["$ref"].rpartition("/")[2]] | beside


def _is_union(schema):
    return "anyOf" in schema or "oneOf" in schema


def _branches(schema):
    alone = {key: value for key, value in schema.items() if key != "default"}
    return schema.get("anyOf") or schema.get("oneOf") or [alone]
