"""Every command's help, as a new user reads it."""

import re

import pytest
import typer.main

from mansard.cli.main import app


def commands(command, words=()):
    yield words, command
    for word, below in getattr(command, "commands", {}).items():
        yield from commands(below, (*words, word))


COMMANDS = dict(commands(typer.main.get_command(app)))


def test_every_argument_and_option_is_explained():
    taken = [(words, one) for words, command in COMMANDS.items() for one in command.params if not one.hidden]
    assert [(words, one.name) for words, one in taken if not one.help] == []


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_no_option_shows_a_python_type_and_no_summary_is_cut(cli, words):
    code, shown, _ = cli(*words, "--help")
    assert code == 0 and "Usage: mansard" in shown
    assert re.findall(r"--[\w-]+ +<.*", shown) == []
    assert "..." not in shown.partition("Commands:")[2]
