"""The pytest plugin of pokercrush, which explains failed comparisons of hands and of grids.

Every run of pytest loads it. It lies outside the package, so that it imports nothing until a test
has imported pokercrush itself.
"""

import sys


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    """The lines that follow `assert`, or None to leave the explanation to pytest."""
    if "pokercrush" not in sys.modules:
        return None
    from pokercrush._comparisons import explained

    return explained(op, left, right)
