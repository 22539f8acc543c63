"""Mansard's building tools in a LangChain agent of your own.

python examples/langchain_agent.py anthropic:claude-opus-5-5 "Which flats in Hamburg are step-free?"
"""

import asyncio
import os
import sys
from typing import Any

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.tools import StructuredTool, ToolException
from mcp import Client, StdioServerParameters, types

WANTED = {"list_buildings", "get_building", "door_widths", "step_free_route", "furniture_fit", "egress_routes"}


def as_langchain_tool(client: Client, tool: types.Tool) -> StructuredTool:
    async def call(**arguments: Any) -> str:
        result = await client.call_tool(tool.name, arguments)
        text = "\n".join(part.text for part in result.content if isinstance(part, types.TextContent))
        if result.is_error:
            raise ToolException(text)
        return text

    return StructuredTool(
        name=tool.name,
        description=tool.description or "",
        args_schema=tool.input_schema,
        coroutine=call,
        handle_tool_error=True,
    )


async def ask(server: Any, model: str | BaseChatModel, question: str) -> str:
    async with Client(server) as client:
        tools = [as_langchain_tool(client, tool) for tool in (await client.list_tools()).tools if tool.name in WANTED]
        agent = create_agent(model, tools, system_prompt="State only what a tool returned.")
        state = await agent.ainvoke({"messages": [question]})
    return state["messages"][-1].text


if __name__ == "__main__":
    settings = {name: value for name, value in os.environ.items() if name.startswith("MANSARD_")}
    mansard = StdioServerParameters(command=sys.executable, args=["-m", "mansard", "mcp"], env=settings)
    print(asyncio.run(ask(mansard, model=sys.argv[1], question=sys.argv[2])))
