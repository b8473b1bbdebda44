"""The games as notebook widgets. Python decides everything; the scripts draw and send clicks."""

try:
    import anywidget  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'playing in a notebook needs anywidget. Run  %pip install "pokercrush[notebook]"  '
        "and then reload the page",
        name=error.name,
    ) from None
