from contextlib import suppress
from typing import Annotated

import typer

from mansard.cli.console import open_agency

app = typer.Typer()


@app.command()
def mcp(
    write: Annotated[bool, typer.Option("--write", help="Offer the tools that change the record.")] = False,
) -> None:
    """Serve the tools and policies to an MCP client over stdio."""
    import asyncio

    from mansard.agents import registry
    from mansard.domain.knowledge import Knowledge
    from mansard.mcp.stdio import serve_stdio

    with open_agency() as agency, suppress(KeyboardInterrupt):
        agency.service(Knowledge).prepare_if_converted()
        asyncio.run(serve_stdio(agency, registry(), write=write))
