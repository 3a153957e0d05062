"""The shape of each section of a ruleset. The numbers are in assets/rules/."""
