"""`python -m mansard.evals.router` refits the router's weights, after a change to its examples or words."""

from mansard.domain.needs.meaning import WEIGHTS
from mansard.evals.router.suite import local_embedder
from mansard.evals.router.training import train
from mansard.settings import load_settings

if __name__ == "__main__":
    train(local_embedder(load_settings())).save(WEIGHTS)
