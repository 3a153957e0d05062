"""The Stable tab: the week board, and each horse's own page."""
