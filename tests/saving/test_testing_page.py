"""The tests that the manual shows pass. Running the page alone would only define them."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/testing.md"


def test_the_tests_on_the_page_pass():
    names = {}
    for block in re.findall(r"^```python\n(.*?)^```$", PAGE.read_text("utf-8"), re.M | re.S):
        exec(block, names)
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()
