from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.errors import BadInputError, describe_invalid

if TYPE_CHECKING:
    from mansard.domain.embeds.policies import KeyPolicy

app = typer.Typer()
keys = typer.Typer(help="Create, list, limit and revoke API keys.", no_args_is_help=True)
app.add_typer(keys, name="keys")

KeyId = Annotated[str, typer.Argument(help="From `mansard keys list`.")]
Origins = Annotated[
    list[str] | None, typer.Option(metavar="URL", help="A site that may embed the chat. Repeat it for several.")
]
PerMinute = Annotated[str | None, typer.Option(metavar="N|none", help="Requests a minute, from everyone together.")]
PerAddress = Annotated[str | None, typer.Option(metavar="N|none", help="Requests a minute from one address.")]
DailyCap = Annotated[str | None, typer.Option(metavar="USD|none", help="What hosted models may cost in a day.")]


@keys.command()
def create(
    name: Annotated[str, typer.Option(metavar="NAME", help="Whose key it is.")],
    role: Annotated[str, typer.Option(metavar="ROLE", help="visitor, guest, broker, staff or admin.")],
    firm: Annotated[
        str | None, typer.Option(metavar="NAME", help="The firm that a broker's listings are stamped with.")
    ] = None,
    origin: Origins = None,
    per_minute: PerMinute = None,
    per_address: PerAddress = None,
    daily_cap: DailyCap = None,
    as_json: AsJson = False,
) -> None:
    """Create a key. It is shown once."""
    from mansard.domain.access import OPERATOR, Role
    from mansard.domain.embeds.policies import KeyPolicies, check_fits, default_policy, script_tag
    from mansard.domain.people import People, Person

    if role not in list(Role):
        raise BadInputError(f"Unknown role {role!r}. Use one of: {', '.join(Role)}")
    if not 0 < len(name.strip()) <= 200 or len(firm or "") > 200:
        raise BadInputError("Give a name, and keep it and the firm to 200 characters")
    policy = _changed(default_policy(Role(role)), origin or [], per_minute, per_address, daily_cap)
    check_fits(Role(role), policy)
    with open_agency() as agency:
        issued = agency.service(People).add(OPERATOR, Person(name=name, role=Role(role), firm=firm))
        if policy != default_policy(issued.role):
            agency.service(KeyPolicies).save(issued.key_id, policy)
        snippet = script_tag(agency.settings.public_url, issued.role, issued.key) if origin else None
        if as_json:
            print_json(issued.model_dump() | {"policy": policy.model_dump(), "snippet": snippet})
        elif snippet:
            print(issued.key)
            err.print(f"Put this on your pages:\n{snippet}", soft_wrap=True, markup=False, highlight=False)
        else:
            print(issued.key)
            err.print(f"Sign in at {agency.settings.public_url}/#key={issued.key}", soft_wrap=True)


@keys.command("policy")
def key_policy(
    key_id: KeyId,
    add_origin: Origins = None,
    remove_origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="A site that may no longer embed the chat.")
    ] = None,
    per_minute: PerMinute = None,
    per_address: PerAddress = None,
    daily_cap: DailyCap = None,
    as_json: AsJson = False,
) -> None:
    """Show or change a key's sites, rates and spending cap."""
    from mansard.domain.embeds.policies import KeyPolicies

    with open_agency() as agency:
        policies = agency.service(KeyPolicies)
        before = policies.of(key_id, policies.role_of(key_id))
        removed = _changed(before, remove_origin or []).origins
        if unknown := [origin for origin in removed if origin not in before.origins]:
            raise BadInputError(f"{unknown[0]} is not among this key's origins")
        origins = [origin for origin in before.origins if origin not in removed] + (add_origin or [])
        policy = _changed(before, origins, per_minute, per_address, daily_cap)
        if policy != before:
            policies.save(key_id, policy)
    if as_json:
        print_json(policy)
        return
    table = Table("Origins", "Per minute", "Per address", "Daily cap (USD)")
    limits = (policy.per_minute, policy.per_address_per_minute, policy.daily_cap_usd)
    table.add_row("\n".join(policy.origins) or "none", *("none" if limit is None else str(limit) for limit in limits))
    out.print(table)


def _changed(
    policy: "KeyPolicy",
    origins: list[str],
    per_minute: str | None = None,
    per_address: str | None = None,
    daily_cap: str | None = None,
) -> "KeyPolicy":
    from pydantic import ValidationError

    options = {"per_minute": per_minute, "per_address_per_minute": per_address, "daily_cap_usd": daily_cap}
    given = {name: None if text.lower() == "none" else text for name, text in options.items() if text is not None}
    try:
        return policy.model_validate(policy.model_dump() | given | {"origins": origins})
    except ValidationError as error:
        raise BadInputError(describe_invalid(error)) from error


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
def revoke(key_id: KeyId, as_json: AsJson = False) -> None:
    """Revoke a key by its id."""
    from mansard.domain.access import OPERATOR
    from mansard.domain.people import People

    with open_agency() as agency:
        agency.service(People).revoke(OPERATOR, key_id)
    if as_json:
        print_json({"revoked": key_id})
    else:
        out.print(f"Revoked {key_id}")
