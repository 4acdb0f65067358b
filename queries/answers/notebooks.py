"""Showing an answer or a report in a notebook. The pictures are loaded only then, since Jinja2 is slow to load."""

from typing import Any

from cardproof.solver.language import speaking


class Displayed:
    def _repr_html_(self: Any) -> str:
        from cardproof.queries.pictures.pages import fragment

        with speaking(self._lang):
            return fragment(self)

    def _repr_svg_(self: Any) -> str | None:
        from cardproof.queries.pictures.pages import picture

        with speaking(self._lang):
            return picture(self) or None
