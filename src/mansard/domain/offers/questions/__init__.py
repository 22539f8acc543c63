"""Reads an analyst's question into conditions, a currency and a view."""

from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.reader import language_of, read_question
from mansard.domain.offers.questions.tokens import URL

__all__ = ["URL", "Question", "language_of", "read_question"]
