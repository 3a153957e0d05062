"""The family and the Match: its page, and the contest."""
