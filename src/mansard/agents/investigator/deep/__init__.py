"""The deep agent: a lead that plans and answers, and a subagent for each lane."""
