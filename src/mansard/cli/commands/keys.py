from typing import Annotated

import typer
from rich.table import Table

from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.errors import BadInputError

app = typer.Typer()
keys = typer.Typer(help="Create, list and revoke API keys.", no_args_is_help=True)
app.add_typer(keys, name="keys")


@keys.command()
def create(
    name: Annotated[str, typer.Option(help="Whose key it is.")],
    role: Annotated[str, typer.Option(help="visitor, guest, broker, staff or admin.")],
    firm: Annotated[str | None, typer.Option(help="The firm that a broker's listings are stamped with.")] = None,
    as_json: AsJson = False,
) -> None:
    """Create a key. It is shown once."""
    from mansard.domain.access import Keys, Role

    if role not in list(Role):
        raise BadInputError(f"Unknown role {role!r}. Use one of: {', '.join(Role)}")
    with open_agency() as agency:
        caller, secret = agency.service(Keys).create(Role(role), name, firm)
        if as_json:
            print_json(caller.model_dump() | {"key": secret})
        else:
            print(secret)
            err.print(f"Sign in at {agency.settings.public_url}/#key={secret}", soft_wrap=True)


@keys.command("list")
def list_keys(as_json: AsJson = False) -> None:
    """List the keys, without their secrets."""
    from mansard.domain.access import Keys

    with open_agency() as agency:
        records = agency.service(Keys).all()
    if as_json:
        print_json(records)
        return
    table = Table("Id", "Name", "Role", "Firm", "State")
    for key in records:
        table.add_row(key.key_id, key.name, key.role, key.firm, "revoked" if key.revoked_at else "active")
    out.print(table)


@keys.command()
def revoke(key_id: str, as_json: AsJson = False) -> None:
    """Revoke a key by its id."""
    from mansard.domain.access import Keys

    with open_agency() as agency:
        agency.service(Keys).revoke(key_id)
    if as_json:
        print_json({"revoked": key_id})
    else:
        out.print(f"Revoked {key_id}")
