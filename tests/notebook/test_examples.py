"""The example notebooks run, draw, and survive nbconvert."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter

from .gallery import Read
from .lab import KERNEL, PATIENCE, private_jupyter

pytestmark = pytest.mark.once

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", sorted(it.stem for it in EXAMPLES.glob("*.ipynb")))
def test_example(name, tmp_path, monkeypatch):
    for variable, value in private_jupyter(tmp_path).items():
        monkeypatch.setenv(variable, value)
    notebook = nbformat.read(EXAMPLES / f"{name}.ipynb", as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells), "store it without outputs"
    client = NotebookClient(
        notebook,
        kernel_name=KERNEL,
        store_widget_state=False,
        **dict.fromkeys(["timeout", "startup_timeout", "iopub_timeout"], PATIENCE),
    )
    client.execute(cwd=tmp_path)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    # IPython reports a picture that fails as an output, and lets the cell succeed.
    assert [output for output in outputs if output.output_type == "error"] == []
    pictures = [html for output in outputs if (html := output.get("data", {}).get("text/html"))]
    assert len(pictures) >= 5
    page = Read(HTMLExporter().from_notebook_node(notebook)[0].partition("<body")[2])
    assert page.images == [image for html in pictures for image in Read(html).images]
