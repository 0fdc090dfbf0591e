"""A designer's small book, with a picture, and the pack of theirs that it uses."""

from tabletale.packs.files import write_files
from tests.web.client import drawing

GAME = "robit-riddle"
PAGES = """\
pages:
  gate:
    text: The hamper has walked off by itself.
    location: meadow
    next: pond
  pond:
    text: It only wanted a paddle.
    points: 5
"""


def write_picnic(root):
    write_files(
        root / "outdoors",
        {
            "pack.yaml": f"game: {GAME}\nid: outdoors\nname: Outdoors\nlibrary: yes\nuses: [box]\n".encode(),
            "places.yaml": b"locations:\n  meadow: {name: The Meadow, art: pictures/meadow.png}\n",
            "pictures/meadow.png": drawing(),
        },
    )
    manifest = f"game: {GAME}\nid: picnic\nname: The Picnic\nuses: [outdoors]\n"
    write_files(root / "picnic", {"pack.yaml": manifest.encode(), "pages.yaml": PAGES.encode()})
    return root / "picnic"


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
