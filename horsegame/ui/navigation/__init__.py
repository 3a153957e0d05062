"""The one package that knows every screen: it turns each of `ui.places` into screens.

A screen is imported when it is first opened, so that the game starts without waiting for the rest.
"""
