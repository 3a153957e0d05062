"""One horse's career."""
