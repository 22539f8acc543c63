"""Each way into Mansard, tried while its database cannot be written."""

from proof.faults.client import Answer, Client
from proof.faults.desk import viewing
from proof.rig.forking import Forked
from proof.rig.report import Report

_HAND_OFF = {"reason": "human_requested", "summary": "Please call me"}


def check_refusals(fault: str, client: Client, status: int, cause: str, report: Report) -> None:
    inquiry = viewing("refused@example.org")
    answers = {
        "a write": client.try_to("/api/chats"),
        "an inquiry": client.try_to(inquiry.path, inquiry.body),
        "a keyed inquiry": client.try_to(inquiry.path, inquiry.body, inquiry.key),
    }
    for door, answer in answers.items():
        report.check(f"{fault}: {door} is told why", answer.refuses(status, cause), str(answer))
    said = _refusal_over_mcp(client)
    report.check(f"{fault}: a tool call over MCP is told why", cause in said, said)


def check_command(fault: str, client: Client, cause: str, report: Report) -> None:
    server = client.server
    output = server.folder / "command.log"
    output.write_text("")
    code = Forked(
        ["keys", "create", "--role", "guest", "--name", "Mia"], server.environment, server.folder, output
    ).wait()
    lines = output.read_text().splitlines()
    is_clear = code == 2 and len(lines) == 1 and cause in lines[0]
    report.check(f"{fault}: a command exits with one line", is_clear, " ".join(lines)[-200:])


def _refusal_over_mcp(client: Client) -> str:
    """By the gate, or else as the tool's result."""
    call = {"name": "hand_off_to_human", "arguments": _HAND_OFF}
    response = client.http.post(
        f"{client.server.url}/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
        headers={"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-06-18"},
    )
    answer = Answer.of(response)
    if answer.retry_after:
        return str(answer)
    result = answer.data["result"]
    return str(result["content"][0]["text"]) if result.get("isError") else ""
