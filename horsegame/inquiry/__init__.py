"""The Stewards' Inquiry: what a finished race or run owed to choices, and what to dice."""
