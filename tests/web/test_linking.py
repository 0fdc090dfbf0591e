import shutil
import subprocess

import pytest

from tabletale.web.linking import link

MODULES = {
    "main.js": """import Shape from "./parts/shape.js";
import {
  even,
  LIMIT as most,
} from "./parts/even.js";
export const said = [new Shape().sides, even(most), globalThis.runs];
export function later() { return import("./parts/late.js"); }
""",
    "parts/shape.js": """globalThis.runs = (globalThis.runs ?? 0) + 1;
export default class Shape { sides = 3; }
""",
    "parts/even.js": """import { odd } from "./odd.js";
export { LIMIT } from "./odd.js";
export function even(number) { return number === 0 || odd(number - 1); }
""",
    "parts/odd.js": """import { even } from "./even.js";
export const LIMIT = 4;
export function odd(number) { return number !== 0 && even(number - 1); }
""",
    "parts/late.js": """import Shape from "./shape.js";
export const late = new Shape().sides;
""",
}


@pytest.mark.skipif(not shutil.which("node"), reason="This test needs Node.")
def test_linked_modules_run_once_each_and_may_import_each_other(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name in ("main.js", "parts/late.js"):
        (tmp_path / name).write_text(link(name, MODULES.__getitem__, f"{tmp_path.as_uri()}/"))
    script = 'import * as it from "./main.js"; console.log(...it.said, (await it.later()).late, runs)'
    said = subprocess.check_output(["node", "--input-type=module", "--eval", script], cwd=tmp_path, text=True)
    assert said.split() == ["3", "true", "1", "3", "1"]


def test_a_script_that_is_loaded_later_leaves_out_what_the_page_has():
    assert "/s/parts/late.js?after=main.js" in link("main.js", MODULES.__getitem__, "/s/")
    assert "class Shape" not in link("parts/late.js", MODULES.__getitem__, "/s/", after="main.js")


def test_a_form_that_cannot_be_linked_is_named():
    with pytest.raises(ValueError, match=r"main\.js .* export let count"):
        link("main.js", lambda name: "export let count = 0;", "/s/")
