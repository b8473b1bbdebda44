"""The hooks by which objects print and draw themselves. The code behind them loads on first use."""

_LONGEST_TEXT = 5000


def repr_html(self: object) -> str:
    """The object's picture."""
    from ._show import to_html

    return to_html(self)


def to_text(self: object) -> str:
    """The result as plain text."""
    from ._show import to_text

    return to_text(self)


def _brief_repr(self: object) -> str:
    from ._show import describe

    return f"<{type(self).__name__}: {describe(self).title}>"


def _repr_pretty(self: object, printer: object, _cycle: bool) -> None:
    # A notebook stores this beside the picture, and long names or ranges make a huge repr.
    whole = repr(self)
    shown = whole if len(whole) <= _LONGEST_TEXT else whole[:_LONGEST_TEXT] + "…"
    printer.text(shown)  # type: ignore[attr-defined]


class Shown:
    """The base of a result that is written in Python and has a description."""

    __str__ = to_text
    _repr_html_ = repr_html


def _give(classes: tuple[type, ...], **hooks: object) -> None:
    for kind in classes:
        for name, hook in hooks.items():
            setattr(kind, name, hook)


def give_pictures(*classes: type) -> None:
    """Let classes that can have no base, such as those written in Rust, draw themselves."""
    _give(classes, _repr_html_=repr_html, _repr_pretty_=_repr_pretty)


def give_text(*classes: type) -> None:
    """Let them print their description."""
    _give(classes, __str__=to_text)


def give_brief_repr(*classes: type) -> None:
    """Let their description's title be their `repr`."""
    _give(classes, __repr__=_brief_repr)
