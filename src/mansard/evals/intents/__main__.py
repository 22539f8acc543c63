"""`python -m mansard.evals.intents [--train]` scores the whole messages, after refitting the weights if asked."""

from typing import Annotated

import typer

from mansard.domain.inquiries.intents.model import WEIGHTS
from mansard.evals.intents.corpus import load_messages, score
from mansard.evals.intents.training import train
from mansard.inference.encoders import ENCODER, Embedder
from mansard.inference.progress import progress_bars
from mansard.inference.store import ModelStore
from mansard.settings import load_settings


def main(refit: Annotated[bool, typer.Option("--train", help="Rewrite the weights first.")] = False) -> None:
    settings = load_settings()
    with progress_bars() as progress:
        folder = ModelStore(settings.cache).fetch(settings.embedding_model, ENCODER, progress)
    embedder = Embedder(folder, settings.inference_threads)
    if refit:
        typer.echo("Embedding the examples and fitting the model", err=True)
        train(embedder).save(WEIGHTS)
    for name, messages in load_messages().items():
        for head, result in (("lexical", score(messages)), ("semantic", score(messages, embedder))):
            typer.echo(
                f"{name}, {head}: missed {len(result.missed)} of {result.requests}, {result.precision:.0%} warranted"
            )
            for fault, cases in (("missed", result.missed), ("needless", result.needless)):
                for reason, text in cases:
                    typer.echo(f"  {fault} {reason}: {text}")


if __name__ == "__main__":
    typer.run(main)
