"""The week's report, with its sports acted out from saved results."""
