"""A real JupyterLab on this machine alone, and Chromium to drive it.

The browser tests use this, and so does the script that makes the screenshots.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

# Seconds. Every wait is for a condition, so only a failure takes this long.
PATIENCE = int(os.environ.get("POKERCRUSH_TEST_PATIENCE", 120))
KERNEL = "pokercrush-test"

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
    "apputils-extension/themes": {"adaptive-theme": True},
}


def find_chromium() -> str | None:
    """The system's browser, if it has one."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return next(filter(None, map(shutil.which, names)), None)


def _write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), encoding="utf-8")


def private_jupyter(home: Path) -> dict[str, str]:
    """Variables that keep Jupyter's files in `home`, with this interpreter as the KERNEL."""
    # The kernel starts in another folder, where a relative path would lead nowhere.
    paths = [os.path.abspath(p) for p in os.environ.get("PYTHONPATH", "").split(os.pathsep) if p]
    kernel = {
        "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "Python 3",
        "language": "python",
        "env": {"PYTHONPATH": os.pathsep.join(paths)},
    }
    _write_json(home / "data" / "kernels" / KERNEL / "kernel.json", kernel)
    for plugin, settings in _SETTINGS.items():
        _write_json(home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings", settings)
    folders = {
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    return {name: str(home / folder) for name, folder in folders.items()}


def notebook_of(sources: Sequence[str]) -> Any:
    """A notebook with these code cells."""
    kernel = {"name": KERNEL, "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


class Tab:
    """A notebook that is open in the browser."""

    def __init__(self, page: Page, path: Path) -> None:
        self.page, self.path = page, path
        self.cells = page.locator(".jp-NotebookPanel:visible .jp-Cell")
        self.errors: list[str] = []
        self.requests: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("request", lambda request: self.requests.append(request.url))

    def evaluate(self, function: str, argument: Any = None) -> Any:
        """Call an async script function. Unlike Playwright's own call, it cannot wait for ever."""
        late = f"new Promise((_, fail) => setTimeout(fail, {PATIENCE * 1000}, Error('no answer')))"
        return self.page.evaluate(f"(it) => Promise.race([({function})(it), {late}])", argument)

    def wait_until_shown(self) -> None:
        """Wait for a page that is loading."""
        expect(self.cells.first).to_be_visible()
        self.evaluate("() => window.jupyterapp.restored.then(() => null)")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def session(self, call: str) -> None:
        """Call a method of the notebook's link to its kernel, such as `restartKernel()`."""
        context = "window.jupyterapp.shell.currentWidget.sessionContext"
        self.evaluate(f"async () => void await {context}.{call}")

    def save(self) -> Any:
        """Save the notebook, and read the file."""
        self.evaluate("() => window.jupyterapp.shell.currentWidget.context.save()")
        return nbformat.read(self.path, as_version=4)

    def output(self, cell: int) -> Locator:
        """What a cell shows."""
        return self.cells.nth(cell).locator(".jp-OutputArea-output").last

    def run(self, cell: int, source: str | None = None, waits: bool = True) -> Locator:
        """Run a cell, perhaps with a new `source`, and return its output."""
        self.evaluate(
            """async ([cell, source, waits]) => {
                const panel = window.jupyterapp.shell.currentWidget;
                await panel.sessionContext.ready;
                await panel.sessionContext.session.kernel.info;
                panel.content.activeCellIndex = cell;
                if (source) panel.content.activeCell.model.sharedModel.setSource(source);
                const running = window.jupyterapp.commands.execute("notebook:run-cell");
                if (waits) await running;
            }""",
            [cell, source, waits],
        )
        return self.output(cell)

    def ask(self, expression: str) -> Any:
        """The value, fit for JSON, of an expression in the notebook's kernel."""
        answer = self.evaluate(
            """async (expression) => {
                const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
                const request = { code: "", silent: true, user_expressions: { expression } };
                const reply = await kernel.requestExecute(request).done;
                return reply.content.user_expressions.expression;
            }""",
            f"__import__('json').dumps({expression}).encode().hex()",
        )
        if answer["status"] != "ok":
            raise RuntimeError(f"{expression}: {answer['ename']}: {answer['evalue']}")
        return json.loads(bytes.fromhex(answer["data"]["text/plain"].strip("'")))


class Lab:
    """The server, and a browser."""

    def __init__(self, folder: Path, url: str, token: str, browser: Browser) -> None:
        self.folder, self.url, self._token, self.browser = folder, url, token, browser

    @contextmanager
    def open(self, notebook: Any, dark: bool = False, **context: Any) -> Iterator[Tab]:
        """Save `notebook`, unsigned and so untrusted, and open it in a workspace of its own."""
        name = f"notebook-{len(list(self.folder.iterdir()))}"
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        options: dict[str, Any] = {"viewport": {"width": 1400, "height": 1400}, **context}
        with self.browser.new_context(
            color_scheme="dark" if dark else "light", **options
        ) as window:
            window.set_default_timeout(PATIENCE * 1000)
            tab = Tab(window.new_page(), self.folder / f"{name}.ipynb")
            tab.page.goto(f"{self.url}lab/workspaces/{name}/tree/{name}.ipynb?token={self._token}")
            expect(tab.cells).to_have_count(len(notebook.cells))
            tab.wait_until_shown()
            expect(tab.page.locator("body")).to_have_attribute(
                "data-jp-theme-light", "false" if dark else "true"
            )
            yield tab
            tab.session("shutdown()")


def listens(url: str) -> str | None:
    """The address of a server on this machine, once it answers."""
    with suppress(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(url).port)).close()
        return url
    return None


def _address(home: Path) -> str | None:
    for found in (home / "runtime").glob("jpserver-*.json"):
        # The server writes this file a moment before it listens.
        with suppress(json.JSONDecodeError):
            return listens(json.loads(found.read_text(encoding="utf-8"))["url"])
    return None


@contextmanager
def serving(
    command: list[str], variables: dict[str, str], log: Path, address: Callable[[], str | None]
) -> Iterator[str]:
    """Run a server, and give its `address` once it has one."""
    with log.open("wb") as file:
        server = subprocess.Popen(command, env=variables, stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + PATIENCE
        while (url := address()) is None:
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("the server did not start:\n" + log.read_text())
            time.sleep(0.1)
        yield url
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


@contextmanager
def running_lab(home: Path, chromium: str) -> Iterator[Lab]:
    """Start JupyterLab on a free port of 127.0.0.1, with all its files in `home`."""
    folder, token = home / "notebooks", secrets.token_hex(16)
    folder.mkdir()
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={folder}"),
        "--ServerApp.terminals_enabled=False",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    config = {"LabApp": {"news_url": None}, "LanguageServerManager": {"autodetect": False}}
    _write_json(home / "config" / "jupyter_server_config.json", config)
    disabled = {"disabledExtensions": {"@jupyterlab/extensionmanager-extension": True}}
    _write_json(home / "config" / "labconfig" / "page_config.json", disabled)
    variables = {**os.environ, **private_jupyter(home), "JUPYTER_TOKEN": token}
    expect.set_options(timeout=PATIENCE * 1000)
    with (
        serving(command, variables, home / "server.log", lambda: _address(home)) as url,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        yield Lab(folder, url, token, browser)
