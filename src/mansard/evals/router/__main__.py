"""`python -m mansard.evals.router` refits the router's weights, after a change to its examples, cases or words."""

import sys
from statistics import mean

from mansard.domain.needs.meaning import WEIGHTS
from mansard.evals.router.suite import local_embedder
from mansard.evals.router.training import Training
from mansard.settings import load_settings

if __name__ == "__main__":
    training = Training(local_embedder(load_settings()))
    training.model().save(WEIGHTS)
    results = list(training.held_out(with_embedder=True))
    picked = mean(passed for sentence, passed in results if sentence.tools)
    declined = mean(passed for sentence, passed in results if not sentence.tools)
    sys.stdout.write(f"Of {len(results)} held-out messages: {picked:.1%} picked, {declined:.1%} declined\n")
