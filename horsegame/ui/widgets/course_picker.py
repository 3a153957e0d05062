"""The part of a form on which a course is chosen."""

from horsegame.ui.widgets.fields import FileField

COURSES = {
    "generated": ("a new course", "five to eight sections, and a village field"),
    "lake-sentimental": ("Lake Sentimental", "two laps, against the locals"),
}


class CoursePicker(FileField):
    def __init__(self, value: str = "") -> None:
        about = "your own; with no rivals in it, it gets a village field"
        super().__init__("Course", COURSES, value, about, "the path of a .toml file")
