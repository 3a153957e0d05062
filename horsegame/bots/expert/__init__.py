"""The strongest honest Championship player. Its weights are found by search: see `make search`."""
