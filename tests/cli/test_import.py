import json

STORY = ":: StoryTitle\nTea\n:: Start\nSip.\n[[More]]\n:: More\n(set: $a to 1)Slurp.\n"


def test_importing_again_respects_edits(tabletale, tmp_path):
    story, out = tmp_path / "tea.twee", tmp_path / "box"
    story.write_text(STORY)
    first = tabletale("import", story, "--out", out, "--json")
    told = json.loads(first.stdout)
    assert [told[key] for key in ("game", "id", "title", "start", "pages")] == [
        "robit-riddle",
        "my-box",
        "Tea",
        "Start",
        2,
    ]
    assert [(warning["place"], warning["line"]) for warning in told["warnings"]] == [("", 0)]
    assert "Robit Riddle, the first game that fits" in first.stderr
    assert tabletale("import", story, "--out", out).exit_code == tabletale("check", out).exit_code == 0
    (out / "book.yaml").write_text("# Mine\n")
    story.write_text(STORY.replace("Sip", "Gulp"))
    refused = tabletale("import", story, "--out", out, "--json")
    assert (refused.exit_code, json.loads(refused.stdout)["edited"]) == (1, ["book.yaml"])
    assert "~book-1.yaml" in tabletale("import", story, "--out", out, "--force").stderr


def test_a_story_with_errors_is_written_to_be_mended_and_fails(tabletale, tmp_path):
    story, out = tmp_path / "tea.twee", tmp_path / "out"
    story.write_text(STORY.replace("to 1", "too 1"))
    told = tabletale("import", story, "--out", out, "--json")
    assert (told.exit_code, len(json.loads(told.stdout)["errors"])) == (1, 1)
    assert "broken:" in (out / "book.yaml").read_text(encoding="utf-8")
    assert tabletale("import", story, "--out", out).exit_code == 1


def test_mistakes_get_a_sentence(tabletale, tmp_path):
    story, out = tmp_path / "tea.twee", tmp_path / "out"
    story.write_text(STORY)
    for arguments, code, words in [
        (("import", tmp_path / "gone.csv", "--out", out), 1, "gone.csv is missing"),
        (("import", story, "--out", story), 1, "is a file, and a pack is a folder"),
        (("import", story, "--out", out, "--game", "batteries"), 1, "It can go to Robit Riddle"),
        (("import", story, "--out", out, "--game", "chess"), 2, "no game called"),
        (("import", story, "--out", out, "--adventure", "overdue"), 2, "needs --game"),
        (("export", "batteries", "--out", tmp_path / "a.csv"), 2, "Add --deck"),
        (("export", "batteries", "--out", tmp_path / "a.csv", "--deck", "module"), 2, "“modules”"),
        (("export", "batteries", "--out", tmp_path / "a.doc"), 2, ".xlsx"),
        (("export", tmp_path, "--out", tmp_path / "a.xlsx"), 1, "not a pack"),
    ]:
        result = tabletale(*arguments)
        assert (result.exit_code, words in result.stderr) == (code, True), result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["tea.twee"]


def test_a_deck_is_exported_edited_and_added_to_another_adventure(tabletale, tmp_path):
    sheet, out = tmp_path / "sheet.csv", tmp_path / "out"
    assert tabletale("export", "batteries", "--deck", "foes", "--out", sheet).exit_code == 0
    sheet.write_bytes(sheet.read_bytes().replace(b"Magpie", b"Jackdaw"))
    assert (
        tabletale("import", sheet, "--out", out, "--game", "batteries", "--adventure", "overdue").exit_code
        == 0
    )
    assert "uses: [overdue]" in (out / "pack.yaml").read_text(encoding="utf-8")
    assert tabletale("export", out, "--deck", "foes", "--out", tmp_path / "again.csv").exit_code == 0
    assert (tmp_path / "again.csv").read_bytes() == sheet.read_bytes()
