"""The trial: a short race that teaches a first-time player one thing a round."""
