from typing import TYPE_CHECKING, Annotated

import typer

from mansard.cli.console import AsJson, open_agency, out, print_json
from mansard.errors import BadInputError

if TYPE_CHECKING:
    from mansard.privacy.subjects import DataSubject

app = typer.Typer()
personal = typer.Typer(help="Export or erase all that is held about one person.", no_args_is_help=True)
app.add_typer(personal, name="personal-data")

Contact = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Their e-mail address or phone number.")]
Conversation = Annotated[str | None, typer.Option(metavar="ID", help="The id of a conversation, chat or workspace.")]
Key = Annotated[str | None, typer.Option(metavar="ID", help="The id of a broker's or colleague's key.")]


@personal.command()
def export(
    contact: Contact = None,
    conversation: Conversation = None,
    key: Key = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print all that is held about one person, as JSON."""
    from mansard.domain.access import OPERATOR
    from mansard.privacy.subjects import export_data

    with open_agency() as agency:
        print_json(export_data(agency, OPERATOR, _subject(contact, conversation, key)))


@personal.command()
def erase(
    contact: Contact = None,
    conversation: Conversation = None,
    key: Key = None,
    yes: Annotated[bool, typer.Option("--yes", help="Erase. Without it, only count.")] = False,
    as_json: AsJson = False,
) -> None:
    """Erase all that is held about one person. It cannot be undone."""
    from mansard.domain.access import OPERATOR
    from mansard.privacy.subjects import erase_data

    with open_agency() as agency:
        erased = erase_data(agency, OPERATOR, _subject(contact, conversation, key), dry_run=not yes)
    if as_json:
        print_json(erased)
        return
    for kind, counts in (("record", erased.records), ("mention", erased.mentions)):
        for table, count in counts.items():
            out.print(f"{table.replace('_', ' ')}: {count} {kind}{'s' * (count != 1)}")
    if erased.records or erased.mentions:
        out.print("Erased." if yes else "Nothing was erased. Add --yes to erase these.")
    else:
        out.print("Nothing is held about them.")


def _subject(contact: str | None, conversation: str | None, key: str | None) -> "DataSubject":
    from pydantic import ValidationError

    from mansard.privacy.subjects import DataSubject

    try:
        return DataSubject(contact=contact, conversation_id=conversation, key_id=key)
    except ValidationError as error:
        raise BadInputError("Give one of --contact, --conversation and --key") from error
