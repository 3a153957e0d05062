"""The terminal itself: what it can show, what comes in from it, and what if it goes away."""
