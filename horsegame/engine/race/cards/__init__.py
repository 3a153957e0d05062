"""Strides: racing with a deck of twelve cards in place of the d12. See docs/championship.md."""
