"""Matching by meaning, on the real model."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from skilllint.pitfalls.embedding import Model
from skilllint.pitfalls.registry import Registry
from tests.pitfalls.samples import MESH, PARAPHRASES, PITFALLS, UNRELATED
from tests.support import run, run_json, write

MODEL = "Xenova/all-MiniLM-L6-v2"


@pytest.fixture(autouse=True)
def no_model_named(path, monkeypatch):
    monkeypatch.delenv("SKILLLINT_PITFALLS_MODEL")


@pytest.fixture
def folder(project):
    (copy := project / "model").mkdir()
    for name in "tokenizer.json", "onnx/model.onnx":
        shutil.copy(hf_hub_download(MODEL, name), copy)
    yield copy
    shutil.rmtree(copy)


@pytest.fixture
def embedded(monkeypatch):
    """The models that embed the mesh pitfall, once for each time."""
    models, embed = [], Model.embed

    def watched(model, texts):
        models.extend([model] * (MESH[0] in texts))
        return embed(model, texts)

    monkeypatch.setattr(Model, "embed", watched)
    return models


def test_meaning_finds_what_words_cannot(registry):
    assert run_json("pitfall", "find", "free a 3D object", "--model", "none")["pitfalls"] == []
    found = run_json("pitfall", "find", "free a 3D object")
    assert ([pitfall["context"] for pitfall in found["pitfalls"]], found["model"]) == ([MESH[0]], MODEL)


def test_paraphrases_come_first(registry):
    assert {query: registry.search(query).pitfalls[0].id for query in PARAPHRASES} == PARAPHRASES


def test_unrelated_queries_find_nothing(registry):
    assert [query for query in [*UNRELATED, "the", "\0\ud800 zzz"] if registry.search(query).pitfalls] == []


def test_words_still_match_in_a_language_that_the_model_lacks(registry):
    assert [pitfall.id for pitfall in registry.search("почему платежи повторяются").pitfalls] == [9]


def test_a_named_model_is_always_consulted(registry):
    assert [Registry(model=name).search("mesh").model for name in (None, MODEL)] == [None, MODEL]


def test_a_model_loads_once_and_vectors_are_kept_for_each(registry, folder, embedded):
    for name in MODEL, str(folder), MODEL, str(folder):
        assert Registry(model=name).search("free a 3D object").pitfalls[0].id == 1
    assert len(embedded) == len(set(embedded)) == 2
    registry.remove(1)
    assert registry.search("free a 3D object").pitfalls == []
    again = registry.add(*MESH)
    assert registry.search("free a 3D object").pitfalls == [again]
    assert embedded[2:] == [embedded[0]]


def test_a_backlog_is_embedded_a_batch_at_a_time(registry, monkeypatch):
    monkeypatch.setattr("skilllint.pitfalls.meaning.BATCH", 6)
    first, second = (registry.search("free a 3D object") for _ in range(2))
    assert (first.pitfalls, first.note.startswith("The oldest 4 were matched by words only.")) == ([], True)
    assert second == ([registry.all()[0]], MODEL, None)


@pytest.mark.parametrize("name", ["./missing", "not a/model/name", "broken"])
def test_a_model_that_fails_leaves_the_words(registry, name, monkeypatch):
    write("broken/tokenizer.json", Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
    write("broken/model.onnx", "no model")
    monkeypatch.setenv("SKILLLINT_PITFALLS_MODEL", name)
    assert Registry().add("a", "b", "c").id == len(PITFALLS) + 1
    result = run("pitfall", "find", "mesh")
    assert (result.exit_code, MESH[0] in result.stdout) == (0, True)
    assert result.stderr == f"note: {run_json('pitfall', 'find', 'mesh')['note']}\n"
    assert result.stderr.startswith(f"note: Matched by words only, because the model `{name}` failed: ")


def test_without_the_extra(registry, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert registry.search("free a mesh") == ([registry.all()[0]], None, None)
    assert Registry(model=MODEL).add(*MESH).count == 2
    result = run("pitfall", "find", "mesh", "--model", MODEL)
    assert (result.exit_code, 'pip install ".[semantic]"' in result.stderr) == (2, True)


def test_words_that_suffice_import_nothing_heavy_and_none_of_the_linter(registry):
    program = "import sys, skilllint.pitfalls.registry as r\n"
    program += "assert r.Registry().search('mesh leak').pitfalls; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    layers = {name.split(".")[1] for name in modules if name.startswith("skilllint.")}
    assert layers == {"errors", "language", "pitfalls"}
    assert not {"numpy", "onnxruntime", "tokenizers", "huggingface_hub"}.intersection(modules)
