"""Synthetic listing portals. They are stored as saved pages, so reading them opens no connection."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from mansard.domain.agency import Agency
from mansard.domain.fetching.saved import SavedPages
from mansard.language.data import load_yaml

_FIRST_ID = 1001


def load_portals(agency: Agency) -> None:
    for portal in load_yaml(Path(__file__).with_name("portals.yaml")):
        for url, html in _pages(portal):
            agency.service(SavedPages).publish(url, html.encode(), portal["title"] if url == portal["url"] else None)


def _pages(portal: dict[str, Any]) -> Iterator[tuple[str, str]]:
    cards = [_card(f"{portal['link']}{number}", *offer) for number, offer in enumerate(portal["offers"], _FIRST_ID)]
    size, title = portal.get("per_page", len(cards)), escape(portal["title"])
    for number, start in enumerate(range(0, len(cards), size), 1):
        more = f'<a rel="next" href="/?page={number + 1}">{portal["next"]}</a>' if cards[start + size :] else ""
        yield (
            portal["url"] + (f"?page={number}" if number > 1 else ""),
            f'<!doctype html>\n<html lang="{portal["language"]}">'
            f'<head><meta charset="utf-8"><title>{title}</title></head>\n'
            f"<body><h1>{title}</h1><main>\n{''.join(cards[start : start + size])}</main>"
            f"<nav>{more}</nav></body></html>\n",
        )


def _card(link: str, title: str, price: str, facts: str, location: str) -> str:
    return (
        f'<article><h2><a href="{link}">{escape(title)}</a></h2><address>{escape(location)}</address>'
        f"<p>{escape(facts)}</p><strong>{escape(price)}</strong></article>\n"
    )
