"""A property glossary: the same concept however, and in whichever language, it is worded."""

from mansard.language.glossary.graph import Glossary, load_glossary
from mansard.language.glossary.terms import Term, concepts, read_terms

__all__ = ["Glossary", "Term", "concepts", "load_glossary", "read_terms"]
