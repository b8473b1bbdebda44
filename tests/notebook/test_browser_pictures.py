"""Static pictures in a real JupyterLab, trusted and not."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from .gallery import HOSTILE, everything
from .lab import notebook_of

pytestmark = pytest.mark.once


def test_names_stay_text_in_a_trusted_notebook(tab, run):
    picture = run(f"pc.Holdem({HOSTILE}, seed=1).showdown()")
    expect(picture).to_contain_text(HOSTILE[0])
    # JupyterLab typesets outputs in turn, so this formula is done after any in the names.
    tab.page.evaluate(
        """(output) => window.jupyterapp.shell.currentWidget.content.rendermime.latexTypesetter
            .typeset(output.appendChild(document.createTextNode("$z$")).parentNode)""",
        picture.element_handle(),
    )
    expect(picture.locator("mjx-container")).to_have_count(1)
    for name in HOSTILE:
        expect(picture).to_contain_text(name)


# Every element's tag, style and label, and all the text: as shown, and as it was written.
COMPARE = """async (output, html) => {
    const written = document.createElement("template");
    written.innerHTML = html;
    const read = (root) => [root.textContent, ...[...root.querySelectorAll("*")].map(
        (it) => [it.tagName, it.style.cssText, it.alt, it.src, it.getAttribute("width")].join(" ")
    )];
    await Promise.all([...output.querySelectorAll("img")].map((image) => image.decode()));
    return [read(output), read(written.content)];
}"""


def test_an_untrusted_notebook_shows_every_picture_whole(lab):
    pictures = {name: it._repr_html_() for name, it in everything().items()}
    pictures["stripped"] = '<div style="transform:scale(2)">proof of no trust</div>'
    notebook = notebook_of([f"# {name}" for name in pictures])
    for source, html in zip(notebook.cells, pictures.values(), strict=True):
        source.outputs = [nbformat.v4.new_output("display_data", {"text/html": html})]
    with lab.open(notebook, dark=True) as untrusted:
        for number, (name, html) in enumerate(pictures.items()):
            found, written = untrusted.output(number).evaluate(COMPARE, html)
            if name == "stripped":
                assert found != written
            else:
                assert found == written, name
        assert all(re.match(f"data:|blob:|{lab.url}", url) for url in untrusted.requests)
