# A clause goes to a person when one reason is this likely. Below a half, because a missed
# request costs more than a needless ticket.
hand_off: 0.33
# Or when the model cannot tell which reason it is, but all six together are this likely.
any_reason: 0.65
# Added to an intent's score when one of its cue rules holds, times the rule's weight,
# for wordings that no example resembles.
rule_bonus: 0.8
# "View it and talk about the price" is cut in two when each half is this surely a different thing.
separate_request: 0.8
# How sure a further reason must be in a message that already goes to a person for a clear one.
second_matter: 0.6
# The least cosine between an embedder's probe vector and the stored one. It allows for int8 noise.
same_embedder: 0.97
