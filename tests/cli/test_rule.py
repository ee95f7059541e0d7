import pytest

from support import puzzle, run, run_json
from wordle_static.core.diagnostics import Code


def codes_in(example):
    found = run_json("check", puzzle(example), "--select", "play")["diagnostics"]
    return {each["code"] for each in found}


@pytest.mark.parametrize("code", Code)
def test_each_example_has_its_fault_and_its_fix_has_none(code):
    [rule] = run_json("rule", code)["rules"]
    assert (code in codes_in(rule["example"]), codes_in(rule["fix"])) == (True, set())
    text = run("rule", code).out
    assert all(rule[part] in text for part in ("summary", "explanation", "example", "fix"))


def test_one_page_has_every_rule():
    page = run("rule", "--all").out
    assert [line[3:] for line in page.splitlines() if line.startswith("## ")] == list(Code)


def test_the_list_and_the_group():
    assert [line.split()[0] for line in run("rule").out.splitlines()] == list(Code)
    assert [rule["default"] for rule in run_json("rule", "play")["rules"]] == [False] * 4


def test_a_mistyped_code_suggests_the_right_one():
    result = run("rule", "hardmode")
    assert (result.code, "did you mean hard-mode?" in result.err) == (2, True)
