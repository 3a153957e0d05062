"""A terminal roguelike about running a stable of sports horses."""
