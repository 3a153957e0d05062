"""What the cabinet says of each coat."""

HOW_TO_BREED = {
    "chestnut": "Two chestnuts, mostly. Darker horses can hide it, too.",
    "flaxen": "Two flaxens, every time. Two chestnuts, now and then.",
    "palomino": "A chestnut with one dose of cream. Try a palomino and a chestnut.",
    "red": "A bay. Breed from a red, or try a black and a chestnut.",
    "tan": "A red with one dose of cream. Try a red and a palomino.",
    "black": "Two blacks, mostly. Two reds can hide it. Never two chestnuts.",
    "brown": "A black with one dose of cream. Try a black and a palomino.",
    "pinto": "A pinto parent, about half the time. Spots and white can hide it.",
    "spotted": "A spotted parent, about half the time. Only white can hide it.",
    "white": "A white parent, often. Or cream from both sides: two palominos.",
}
