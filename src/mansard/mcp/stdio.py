"""MCP for one local client, which starts the process and so acts as the operator."""

from mcp.server.stdio import stdio_server

from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.mcp.server import build_server
from mansard.runtime.tools import Registry, ToolContext
from mansard.storage.schema import new_id


async def serve_stdio(agency: Agency, registry: Registry, *, write: bool) -> None:
    context = ToolContext(agency, OPERATOR, new_id("conversation"))
    server = build_server(agency, registry, lambda request: context, write=write)
    # The transport points stdout at stderr while it runs, so a stray print cannot break the protocol.
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())
