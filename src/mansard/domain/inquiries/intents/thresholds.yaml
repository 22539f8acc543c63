# A clause goes to a person when the six reasons together are this likely. Below a half, because a missed
# request costs more than a needless ticket.
hand_off: 0.4
# Or this likely, when the clause has no cue word of the likeliest reason.
without_cue: 0.6
# With an embedder, how much likeness to the examples and the wording each count. Chosen on held-out examples.
likeness_weight: 7.0
wording_weight: 0.6
# A question read this surely is not read again with the statement before it.
settled: 0.85
# Added to an intent's score when one of its cue rules holds, times the rule's weight,
# for wordings that no example resembles.
rule_bonus: 0.5
# "View it and talk about the price" is cut in two when each half is this surely a different thing.
separate_request: 0.8
# How sure a further reason must be in a message that already goes to a person for a clear one.
second_matter: 0.6
# The least cosine between an embedder's probe vector and the stored one. It allows for int8 noise.
same_embedder: 0.97
