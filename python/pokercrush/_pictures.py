"""The hooks by which objects draw themselves in a notebook. The drawing code loads on first use."""

_LONGEST_TEXT = 5000


def repr_html(self: object) -> str:
    """The object's picture."""
    from ._display import to_html

    return to_html(self)


def _repr_pretty(self: object, printer: object, _cycle: bool) -> None:
    # A notebook stores this beside the picture, and long names or ranges make a huge repr.
    whole = repr(self)
    shown = whole if len(whole) <= _LONGEST_TEXT else whole[:_LONGEST_TEXT] + "…"
    printer.text(shown)  # type: ignore[attr-defined]


def attach(*classes: type) -> None:
    """Give the hooks to classes that are written in Rust."""
    for kind in classes:
        for name, hook in (("_repr_html_", repr_html), ("_repr_pretty_", _repr_pretty)):
            setattr(kind, name, hook)
