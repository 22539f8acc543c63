"""The inquiry desk: answers from the record with citations, and hands the rest to a person."""
