"""A campaign's branches: browsing, making and comparing them."""
