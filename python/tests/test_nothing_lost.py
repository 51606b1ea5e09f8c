"""No file, row or result is lost or misread on its way through Python."""

import pickle

import numpy as np
import pytest

import tabletop_sim as ts

WEIGHTS = np.ones(24)


class Weighted(ts.monopoly.Strategy):
    def free_property(self, decision, options):
        return max(options, key=lambda space: WEIGHTS[space])


def test_no_output_replaces_an_input(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"house.toml": 'board = "board.csv"', "board.csv": "position,price\n1,2\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    balanced = ts.balance("monopoly", {"players": 2}, rules="house.toml", games=9)
    compared = ts.compare("monopoly", [{"rules": "house.toml"}], games=9)
    compared.save("run.tallies")
    monkeypatch.chdir(tmp_path.parent)
    for write in balanced.write_rules, compared.write_csv, compared.write_report, compared.save:
        for name, text in files.items():
            with pytest.raises(ValueError, match="is read by this run"):
                write(tmp_path / name)
            assert (tmp_path / name).read_text() == text
    loaded = ts.load(tmp_path / "run.tallies")
    with pytest.raises(ValueError, match="is read by this run"):
        loaded.write_csv(tmp_path / "run.tallies")
    loaded.save(tmp_path / "run.tallies")


def test_every_row_reaches_pandas_and_polars():
    rows = ts.per_game("monopoly", games=100_000, seed=1)
    assert rows.to_polars()["number"].to_list() == list(range(100_000))
    assert rows.to_pandas()["number"].to_list() == list(range(100_000))


def test_a_strategy_whose_data_has_changed_is_not_resumed(tmp_path, monkeypatch):
    settings, file = {"strategy": Weighted()}, tmp_path / "x.tallies"
    ts.run("monopoly", settings, games=200, seed=1).save(file)
    assert ts.run("monopoly", settings, games=2000, resume=file).games == 2000
    monkeypatch.setitem(globals(), "WEIGHTS", np.arange(24))
    with pytest.raises(ValueError, match="no longer plays the saved games"):
        ts.run("monopoly", settings, games=2000, resume=file)


def test_all_results_can_be_pickled():
    compared = ts.compare("higher-card", [{"rounds": 2}], games=100, seed=1)
    rows = ts.per_game("monopoly", games=20_000, seed=7)
    exact = ts.exact("higher-card", vary={"players": [2, 3]})
    for table in compared, compared.verdicts, rows, exact:
        before = table.to_pandas()
        again = pickle.loads(pickle.dumps(table))
        assert again.to_pandas().equals(before) and repr(again) == repr(table)
    assert pickle.loads(pickle.dumps(rows)).seed == 7


def test_numpys_numbers_and_truths_are_taken_as_pythons():
    def asked(whole, truth):
        settings = {"parking_pot": truth(True), "salary": whole(3)}
        given = {"games": whole(99), "seed": whole(1), "timeline": truth(True), "within": whole(45)}
        return repr(ts.balance("monopoly", settings, players=whole(2), step=whole(2), **given))

    assert asked(np.int64, np.bool_) == asked(int, bool)
    with pytest.raises(TypeError, match="must be a whole number, not bool"):
        ts.run("monopoly", games=np.True_)
