import socket
from typing import TYPE_CHECKING, Annotated

import typer

from mansard.cli.console import err, open_agency
from mansard.errors import BadInputError

if TYPE_CHECKING:
    from mansard.domain.agency import Agency

app = typer.Typer()


@app.command()
def serve(
    demo: Annotated[bool, typer.Option("--demo", help="Load the demo agency and print a sign-in link.")] = False,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on; 0.0.0.0 for all.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on; 0 picks a free one.")
    ] = 3000,
    workers: Annotated[
        int, typer.Option(min=1, max=64, metavar="N", help="How many processes serve; each loads its own models.")
    ] = 1,
) -> None:
    """Serve the web app, the API and MCP."""
    with _listen(host, port) as listener, open_agency() as agency:
        from mansard.domain.knowledge import Knowledge

        settings = agency.settings
        if "public_url" not in settings.model_fields_set:
            settings.public_url = _address(host, listener.getsockname()[1])
        if demo:
            from mansard.demo import load_demo

            load_demo(agency)
        if workers == 1:
            agency.service(Knowledge).prepare_if_converted()
        from mansard.agents import all_agents
        from mansard.api import server
        from mansard.domain.access import Keys
        from mansard.runtime.providers import check_models

        check_models(settings, all_agents())
        secret = _demo_key(agency) if demo else agency.service(Keys).create_first_admin()
        url = settings.public_url.rstrip("/")
        print(f"Mansard is at {url}" + (f"\nSign in: {url}/#key={secret}" if secret else ""), flush=True)
        if not secret and not settings.api_key:
            err.print("For a new sign-in link, run: mansard keys create --role admin --name NAME", soft_wrap=True)
        server.run(listener, url, workers, agency)


def _listen(host: str, port: int) -> socket.socket:
    """Taken before anything else, so that a busy port costs no key and the printed link works at once."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise BadInputError(
            f"Cannot listen on {host} port {port}: {reason}. Choose another --port or --host"
        ) from error
    # asyncio sets this only on sockets it made; without it a small response waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    if host in ("", "0.0.0.0", "::"):
        host = "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _demo_key(agency: "Agency") -> str:
    """The one key kept in the clear, so that the demo's link and its chats outlive a restart."""
    from mansard.domain.access import Keys, Role

    keys, path = agency.service(Keys), agency.settings.home / "demo.key"
    if path.is_file() and keys.identify(secret := path.read_text(errors="replace").strip()):
        return secret
    secret = keys.create(Role.ADMIN, "Demo")[1]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    path.write_text(secret)
    return secret
