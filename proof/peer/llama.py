"""llama.cpp's server on loopback."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from proof.rig.waiting import free_port, wait_until

_OPTIONS = {
    "--host": "127.0.0.1",
    "--ctx-size": "8192",
    "--parallel": "1",
    # On a CPU it then writes more than twice as fast after a long prompt.
    "--cache-type-k": "q8_0",
    "--cache-type-v": "q8_0",
    "--chat-template-file": str(Path(__file__).with_name("chat.jinja")),
}


def program() -> str:
    if found := shutil.which(os.environ.get("MANSARD_TEST_LLAMA_SERVER", "llama-server")):
        return found
    raise RuntimeError(
        "This needs llama.cpp's server. Install it, as with `conda install -c conda-forge llama.cpp` or "
        "`brew install llama.cpp`, and put llama-server on PATH, or its path in MANSARD_TEST_LLAMA_SERVER"
    )


@contextmanager
def llama_server(executable: str, model: Path, log: Path) -> Iterator[str]:
    """Gives its address. Its own LLAMA_ARG_* variables apply, such as LLAMA_ARG_THREADS."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [executable, "--model", str(model), "--port", str(port), "--jinja", "--offline"]
    command += [word for option in _OPTIONS.items() for word in option]

    def is_ready() -> bool:
        if process.poll() is not None:
            raise RuntimeError(f"llama-server ended with code {process.returncode}: {log.read_text()[-2000:]}")
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/health", trust_env=False).is_success
        return False

    with log.open("wb") as written, subprocess.Popen(command, stdout=written, stderr=written) as process:
        try:
            wait_until(is_ready, "llama-server to load its model")
            yield url
        finally:
            process.kill()
