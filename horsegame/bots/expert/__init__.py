"""The strongest honest Championship player. Its weights are found by search: see docs/lab.md."""
