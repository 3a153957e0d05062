"""A run to win or lose: contracts, cups, brasses and the final."""
