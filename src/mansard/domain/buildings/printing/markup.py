"""HTML and SVG in which every string is text unless `tag` made it."""

from html import escape


class Markup(str):
    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """`class_` is written as class, and `stroke_width` as stroke-width. Floats keep one decimal."""
    written = "".join(_attribute(key, value) for key, value in attributes.items())
    inner = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{name}{written}>{inner}</{name}>")


def _attribute(key: str, value: object) -> str:
    shown = f"{value:.1f}" if isinstance(value, float) else str(value)
    return f' {key.rstrip("_").replace("_", "-")}="{escape(shown)}"'
