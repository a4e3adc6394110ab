"""Parse the pictures of sudoku_svg as XML, and check where each clue lies."""

import os
import re
import sqlite3
import unittest
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

CELL = 40
EMPTY = "." * 81
Box = tuple[float, float, float, float]

db = sqlite3.connect(":memory:")
db.enable_load_extension(True)
db.load_extension(str(Path(os.environ.get("BUILD", "build")) / "sudoku"))


def draw(board: str, rules: str = "") -> Element:
    (text,) = db.execute("SELECT sudoku_svg(?, ?)", (board, rules)).fetchone()
    return ElementTree.fromstring(text)


def of_class(picture: Element, name: str) -> list[Element]:
    return [element for element in picture.iter() if name in element.get("class", "").split()]


def path_points(path: str) -> list[tuple[float, float]]:
    points = []
    x = y = 0.0
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?\d+", arguments)]
        if command in "Hhv":
            first = numbers[0]
            x, y = {"H": (first, y), "h": (x + first, y), "v": (x, y + first)}[command]
            points.append((x, y))
        for right, down in zip(numbers[::2], numbers[1::2]) if command in "MLl" else ():
            x, y = (x + right, y + down) if command == "l" else (right, down)
            points.append((x, y))
    return points


def points_of(group: Element) -> list[tuple[float, float]]:
    """The corners of paths and rectangles, and the middles of circles and of words."""
    points = []
    for element in group.iter():
        number = {k: float(v) for k, v in element.items() if re.fullmatch(r"-?\d+", v)}
        points += path_points(element.get("d", ""))
        if "cx" in number:
            points.append((number["cx"], number["cy"]))
        if "x" in number:
            x, y = number["x"], number["y"] - number.get("font-size", 0) * 0.35
            points += [(x, y), (x + number.get("width", 0), y + number.get("height", 0))]
    return points


def box_of(group: Element) -> Box:
    """In cells: left, top, right and bottom."""
    xs, ys = zip(*points_of(group))
    return min(xs) / CELL, min(ys) / CELL, max(xs) / CELL, max(ys) / CELL


LINES = "thermo slowthermo palindrome renban nabner whisper regionsum zipper entropic modular"
PLACES: dict[str, Box] = {
    **{f"{name}=r2c3-r2c5 r3c6": (2.5, 1.5, 5.5, 2.5) for name in LINES.split()},
    "between=r2c3-r2c5": (2.5, 1.5, 4.5, 1.5),
    "doublearrow=r2c3-r4c3": (2.5, 1.5, 2.5, 3.5),
    "lockout=r2c3-r2c5": (2.05, 1.05, 4.95, 1.95),
    "arrow=r2c3-r2c5": (2.1, 1.1, 4.7, 1.9),
    "arrow=2 r2c3 r2c4 r3c4 r4c4": (2.1, 1.1, 3.9, 3.7),
    "cage=9 r2c3 r2c4 r3c4": (2.05, 1.05, 3.9, 2.9),
    "white=r2c3 r2c4": (3, 1.5, 3, 1.5),
    "black=3 r2c3 r3c3": (2.5, 2, 2.5, 2),
    "xv=10 r2c4 r2c3": (3, 1.5, 3, 1.5),
    "greater=r2c3 r2c4": (2.9, 1.4, 3.1, 1.6),
    "less=r2c3 r3c3": (2.4, 1.9, 2.6, 2.1),
    "quad=1 2 r2c3 r2c4 r3c3 r3c4": (3, 2, 3, 2),
    "odd=r2c3": (2.1, 1.1, 2.9, 1.9),
    "even=r2c3 r4c4": (2.1, 1.1, 3.9, 3.9),
    "only=1 2 r2c3": (2.5, 1.5, 2.5, 1.5),
    "index=5 r2c1-r2c9": (4, 1, 5, 2),
    "sandwich=5 r2c1-r2c9": (-0.5, 1.5, -0.5, 1.5),
    "xsum=20 r9c3-r1c3": (2.15, 9.15, 2.85, 9.85),
    "skyscraper=3 r2c9-r2c1": (9.15, 1.15, 9.85, 1.85),
    "sum=9 r1c3-r3c1": (3.1, -0.55, 3.3, -0.1),
    # These have no usual look, or do not lie where it needs.
    "equal=r2c3 r5c5": (2.2, 1.8, 4.2, 4.8),
    "thermo=r5c5 r2c3": (2.2, 1.8, 4.2, 4.8),
    "sum=9 r2c3 r2c4": (2.2, 1.8, 3.2, 1.8),
    "cage=9 r2c3 r5c5": (2.2, 1.8, 4.2, 4.8),
}


class Pictures(unittest.TestCase):
    def test_each_clue_lies_in_its_place(self) -> None:
        for clue, place in PLACES.items():
            with self.subTest(clue):
                (group,) = of_class(draw(EMPTY, clue), clue.split("=")[0])
                for got, want in zip(box_of(group), place):
                    self.assertAlmostEqual(got, want, delta=0.06)

    def test_nothing_is_left_out_or_cut_off_or_active(self) -> None:
        picture = draw(EMPTY, " ".join(PLACES) + " antiknight disjoint")
        self.assertEqual(len(of_class(picture, "clue")), len(PLACES))
        left, top, width, height = (int(n) / CELL for n in picture.attrib["viewBox"].split())
        self.assertEqual(box_of(picture), (left, top, left + width, top + height))
        tags = {element.tag.split("}")[1] for element in picture.iter()}
        self.assertEqual(tags, {"svg", "title", "rect", "g", "path", "circle", "text"})
        attributes = {key for element in picture.iter() for key in element.keys()}
        self.assertFalse(attributes & {"id", "href", "style"})
        key = list(of_class(picture, "key")[0].itertext())
        self.assertLessEqual({"antiknight", "disjoint", "whisper"}, set(key))
        self.assertTrue(any(entry.endswith("thermo, r5c5 r2c3") for entry in key))

    def test_a_sign_points_at_the_smaller_cell(self) -> None:
        for name, tip in ("greater", 3 * CELL + 3), ("less", 3 * CELL - 3):
            (group,) = of_class(draw(EMPTY, f"{name}=r2c3 r2c4"), name)
            self.assertEqual(points_of(group)[2][0], tip)

    def test_lines_that_share_cells_stay_apart(self) -> None:
        for cells in "r2c2-r2c5", "r2c2-r5c2", "r2c2-r5c5", "r5c2-r2c5":
            picture = draw(EMPTY, f"renban={cells} nabner={cells}")
            one, other = (points_of(group) for group in of_class(picture, "clue"))
            (x, y), (next_x, next_y), (other_x, other_y) = one[0], one[1], other[0]
            area = (next_x - x) * (other_y - y) - (next_y - y) * (other_x - x)
            self.assertGreater(abs(area) / abs(complex(next_x - x, next_y - y)), 6)

    def test_digits_and_conflicts(self) -> None:
        picture = draw("G." + "G" + "." * 252 + "1", "16x16")
        self.assertEqual(picture.findtext("{*}title"), "16x16 Sudoku, with 2 cells in conflict")
        (digits,), (conflicts,) = of_class(picture, "digits"), of_class(picture, "conflicts")
        self.assertEqual([(e.get("x"), e.get("y"), e.text) for e in digits], [("620", "629", "1")])
        self.assertEqual([e.get("x") for e in conflicts.findall("{*}text")], ["20", "100"])
        self.assertEqual(len(points_of(conflicts.findall("{*}path")[0])), 2)  # a ring for each

    def test_regions(self) -> None:
        (borders,) = of_class(draw("." * 16, "4x4 regions=aaabcabbccdbcddd"), "boxes")
        self.assertIn("M120 0v40", borders.attrib["d"])
        self.assertNotIn("M80 0v40", borders.attrib["d"])


unittest.main()
