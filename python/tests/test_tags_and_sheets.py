"""Factions, teams, and sheets and dicts as settings."""

import shutil
from pathlib import Path

import pytest

import tabletop_sim as ts

EXAMPLES = Path(__file__).parents[2] / "examples/python"
QUICK = {"games": 300, "seed": 1, "threads": 1}
CLEAN = "Name,Cost,Attack\nOgre,3,1500\nElf,2,1\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def estimates(results, metric, scenario="base"):
    rows = results.metric(metric)
    rows = rows[rows["scenario"] == scenario]
    return dict(zip(rows["label"], rows["estimate"], strict=True))


def game_of(contents):
    Path("cards.csv").write_bytes(contents if isinstance(contents, bytes) else contents.encode())

    sheet, healths = ts.sheet(Path("cards.csv").resolve()), {"orcs": 3, "elves": 2}

    @ts.game
    def shop(table, cards=sheet, health=healths):
        for card in cards.values():
            table.count("cost", n=card.cost, label=card)
            table.count("attack", n=card.attack, label=card)
        for seat, faction in zip(table.seats, table.shuffle(list(health)), strict=False):
            table.tag(seat, faction=faction)
            table.score[seat] = health[faction] + table.roll(6)
        return table.leaders()

    return shop


def test_a_team_wins_in_full_and_shared_wins_suggest_one():
    @ts.game(players=5)
    def traitor(table, has_teams=True):
        spy = table.choice(table.seats)
        if not has_teams:
            return spy if table.chance(0.1) else [it for it in table.seats if it != spy]
        for seat in table.seats:
            table.tag(seat, team="spy" if seat == spy else "loyal")
        return "spy" if table.chance(0.4) else "loyal"

    wins = estimates(ts.run(traitor, games=9000, seed=1), "win_rate_by_team")
    assert wins == pytest.approx({"spy": 0.4, "loyal": 0.6}, abs=0.02)
    assert "team=" in str(ts.run(traitor, {"has_teams": False}, **QUICK))


def test_factions_have_their_exact_rates_and_lead_the_answer():
    results = ts.run(game_of(CLEAN), games=20_000, seed=1)
    # One more on a die wins 21 throws in 36, and shares 5.
    assert estimates(results, "win_rate_by_faction")["orcs"] == pytest.approx(23.5 / 36, abs=0.012)
    against = estimates(results, "win_rate_by_faction_against")
    assert against["orcs vs elves"] + against["elves vs orcs"] == pytest.approx(1)
    assert results.findings[0]["subject"] == "faction"


def test_a_late_tag_is_not_called_a_cause():
    @ts.game
    def game(table):
        for seat in table.turns(rounds=1):
            table.score[seat] = table.roll(6)
            table.tag(seat, card="dear" if table.score[seat] > 3 else "cheap")
        return table.leaders()

    assert "may only go with winning" in str(ts.run(game, **QUICK))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffName;Cost;Attack\r\nOgre;3;1500\r\nElf;2;1\r\n",
        "Name\tCost\tAttack\nOgre\t3\t1500\nElf\t2\t1\n".encode("utf-16"),
        'Our cards,,\n\nName,Cost,Attack,\n Ogre ,3,"1,500",\n,,,\nElf,2,1,\n',
        "sep=;\nName;Cost;Attack\nOgre;3;1500\nElf;2;1",
    ],
)
def test_a_sheet_as_people_save_it_reads_as_a_clean_one(saved):
    results = ts.run(game_of(saved), **QUICK)
    assert estimates(results, "cost_by_label") == {"Elf": 2, "Ogre": 3}
    assert estimates(results, "attack_by_label") == {"Elf": 1, "Ogre": 1500}


@pytest.mark.parametrize(
    ("contents", "settings", "words"),
    [
        (CLEAN + "Imp,1,2\nOrc,1O,2\n", {}, "1O"),
        (CLEAN + "ogre,1,2\n", {}, "ogre"),
        (CLEAN, {"cards.Orge.cost": 1}, 'did you mean "Ogre"'),
        (CLEAN, {"cards.Ogre.cots": 1}, 'did you mean "Cost"'),
        (CLEAN, {"health.orcs": "many"}, "health.orcs"),
    ],
)
def test_a_mistake_is_named(contents, settings, words):
    with pytest.raises(ValueError, match=words):
        ts.run(game_of(contents), settings, **QUICK)


def test_every_cell_is_a_setting_and_a_saved_run_carries_it():
    game = game_of(CLEAN)
    Path("other.csv").write_text(CLEAN.replace("Elf,2", "Elf,7"))
    variants = [{"cards.Ogre.cost": 5}, {"cards": "other.csv"}, {"health.elves": 3}]
    results = ts.compare(game, variants, games=2000, seed=1, threads=2)
    assert estimates(results, "cost_by_label", "cards.Ogre.cost=5") == {"Elf": 2, "Ogre": 5}
    assert estimates(results, "cost_by_label", "cards.Elf.Cost=7") == {"Elf": 7, "Ogre": 3}
    assert "health.elves=3 makes a real difference" in str(results)
    results.save("run")
    Path("other.csv").unlink()
    assert ts.load("run").to_pandas().equals(results.to_pandas())
    with pytest.raises(ValueError, match="is read by this run"):
        results.write_csv("cards.csv")


def test_a_column_goes_by_its_attribute_too():
    results = ts.run(game_of(CLEAN.replace("Cost", "Cost ($)")), {"cards.Elf.cost": 9}, **QUICK)
    assert estimates(results, "cost_by_label") == {"Elf": 9, "Ogre": 3}


def test_names_from_a_sheet_stay_text():
    results = ts.run(game_of(CLEAN + "=1+1,1,1\n<b>Imp,1,1\n"), **QUICK)
    results.write_csv("out.csv")
    results.write_report("out.html")
    assert ",=1+1" not in Path("out.csv").read_text() and "=1+1" in Path("out.csv").read_text()
    assert "<b>Imp" not in Path("out.html").read_text()


def test_sensitivity_and_tuning_take_a_whole_sheet_or_dict():
    many = "Name,Cost,Attack\n" + "".join(f"Card {it},2,1\n" for it in range(60))
    vary = {"cards.*.cost": ts.around(1), "health.orcs": ts.around(2)}
    tuned = ts.tune(game_of(many), vary, targets="gap.faction<4%", budget=1000, **QUICK)
    assert len(tuned.settings) == 61
    game = game_of(CLEAN)
    swings = ts.sensitivity(game, vary, games=200, seed=1).metric("swing_in_faction_gap")
    assert len(swings) == 3 and swings["label"][0] == "health.orcs"
    tuned = ts.tune(game, {"health.*": ts.around(2)}, targets="gap.faction<4%", games=9000, seed=1)
    assert tuned.meets_targets and len(set(tuned.settings.values())) == 1
    with pytest.raises(ValueError, match="clan"):
        ts.tune(game, {"health.*": ts.around(2)}, targets="gap.clan<4%")


def test_a_setting_may_differ_at_each_number_of_players():
    @ts.game
    def raid(table, boss=10):
        return table.seats if sum(table.dice(table.players)) >= boss else None

    targets = {"targets": "win_rate=45%..60%", "players": [2, 3], "each": "boss"}
    tuned = ts.tune(raid, {"boss": range(2, 19)}, games=9000, seed=1, **targets)
    assert tuned.settings_by_players == {2: {"boss": 7}, 3: {"boss": 11}}


def test_the_table_drafts_weighs_peeks_and_puts():
    @ts.game(players=3)
    def game(table):
        assert list(table.turns(order=[3, 1, 2, 2, 1, 3])) == [3, 1, 2, 2, 1, 3]
        deck = table.deck("abc")
        deck.put("top")
        deck.put("bottom", bottom=True)
        assert deck.peek(1) == ["top"] and len(deck) == 5 and deck.deal(5)[-1] == "bottom"
        return table.choice([1, 2, 3], weights=[3, 1, 0])

    wins = estimates(ts.run(game, games=9000, seed=1, threads=1), "win_rate_by_seat")
    assert wins == pytest.approx({"Seat 1": 0.75, "Seat 2": 0.25, "Seat 3": 0}, abs=0.02)


def test_the_examples_play_and_a_tuned_sheet_is_written(simulate):
    for name in "factions.py", "factions.csv", "night_watch.py":
        shutil.copy(EXAMPLES / name, name)
    assert "By team, the edge goes to guards" in simulate("night_watch.py --games 2000 --seed 1")
    flags = "--set bot=shopper --games 300 --seed 1"
    assert "By faction, the edge goes to bards" in simulate(f"factions.py {flags}")
    search = "--vary cards.Ballad.cost=9,13 --target gap.faction<10% --budget 20k"
    simulate(f"tune factions.py {flags} {search} --write new.csv")
    assert "Ballad,bards,13," in Path("new.csv").read_text()
    assert "cards.Ballad.Cost=13" in simulate(f"factions.py {flags} --set cards=new.csv")
