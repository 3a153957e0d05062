"""Why a run was won or lost, from what happened in it."""
