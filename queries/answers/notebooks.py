"""Showing an answer or a report in a notebook. The pictures are loaded only then, since Jinja2 is slow to load."""

from typing import Any


class Displayed:
    def _repr_html_(self: Any) -> str:
        from cardproof.queries.pictures.pages import fragment

        return fragment(self)

    def _repr_svg_(self: Any) -> str | None:
        from cardproof.queries.pictures.pages import picture

        return picture(self) or None
