"""The screens. Internal."""
