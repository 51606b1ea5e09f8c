"""Each mistake is shown where it is, with a remedy that the page has.

Every test of the page fails if a flag, a setting's key or a made-up file is ever shown: see
`spy.js`. These reach the errors.
"""

import pytest
from playwright.sync_api import expect

STREETS = {space: {"owner": 0} for space in (1, 3, 5)}
FULL = {space: {"owner": 0, "houses": 4} for space in (6, 8, 9, 11, 13, 14, 16, 18, 19)}
DEAR = "position,price\n" + "".join(f"{it},90\n" for it in range(1, 24) if it % 3)


def in_box(box, view="wins", state=None, **contents):
    return {"view": view, "box": box, "contents": {box: contents}} | (state or {})


def asking(question, **advice):
    return {"playerCount": 2, "advice": {"question": question, "isAsked": True} | advice}


ENTRIES = [
    ("names must differ", {"players": {0: {"name": "Player 2"}}}),
    ("2, 3 or 4 players, not 5", {"box": "junior-park", "playerCount": 5}),
    ("For passing GO, under “House rules”", in_box("junior", houseRules={"salary": "x"})),
    ('not "50, 100, 150"', in_box("junior", houseRules={"cash": "50,100,150"})),
    ("from 1 to 60", in_box("junior", houseRules={"die_sides": "0"})),
    ("Most turns in a game", in_box("classic", "fair", houseRules={"max_turns": "7,5"})),
    ("whole colour", in_box("classic", "watch", houseRules={"set_multiplier": "-1"})),
    ("The price of Pizza House", in_box("junior", edits={"board.2.price": "free"})),
    ("The rents of Reading", in_box("classic", edits={"board.5.rents": ["1", "", "3", "4"]})),
    ("at least the one before", in_box("classic", edits={"board.5.rents": ["9", "2", "3", "4"]})),
    ("Let the richest win", in_box("classic", "fair", houseRules={"max_turns": "2"})),
    ("no longer among the players", {"view": "fair", "fair": {"by": "player", "child": 5}}),
    ("a number above 0", {"view": "fair", "fair": {"hasBedtime": True, "minutes": "8pm"}}),
    ("a number above 0", {"view": "fair", "fair": {"hasBedtime": True}, "seconds": ""}),
    ("a whole number, from 0", {"view": "watch", "watch": {"number": "-1"}}),
    ("whole number", in_box("junior", "game", stopped={"tokens": {1: {"cash": "a lot"}}})),
    ("whole number", in_box("junior-park", "game", stopped={"pot": "?"})),
    ("card left", in_box("junior", "game", stopped={"tokens": {1: {"jailCards": 2}}})),
    ("only 32 houses", in_box("classic", "game", stopped={"deeds": FULL})),
    ("at most 3 houses", in_box("classic-short", "game", stopped={"deeds": FULL})),
    (
        "two players",
        in_box("classic", "game", asking("none"), stopped={"tokens": {1: {"isOut": True}}}),
    ),
    (
        "opening bid",
        in_box("classic", "game", asking("bid"), stopped={"tokens": {0: {"cash": "0"}}}),
    ),
    (
        "Player 1",
        in_box(
            "classic", "game", asking("trade", traded=[5], pay="9,000"), stopped={"deeds": STREETS}
        ),
    ),
]

FILES = [
    ("1 MB", {"big_csv": "," * 2**21}),
    ("one sheet at a time", {"a_csv": "x", "b_csv": "y"}),
    ("own format", {"a_xlsx": "PK\x03\x04"}),
    ("a.csv", {"a_csv": ""}),
    ("no row under the header", {"a_csv": "position,name\n"}),
    ("row 2, column “price”", {"a_csv": "position,price\n1,cheap\n"}),
    ("row 2, column “position”", {"a_csv": "position,price\n99,2\n"}),
    ("row 3", {"a_csv": "position,price\n1,2\n1,3\n"}),
    ("mean the same", {"a_csv": "position,price,cost\n1,2,3\n"}),
    ("is missing", {"a_csv": "position,kind\n0,go\n1,street\n2,street\n3,street\n"}),
    ("side by side", {"a_csv": "position,rent,preset\n5,30,classic\n"}),
    ("six rents", {"a_csv": "position,rent,rent_1,preset\n1,3,9,classic\n"}),
    ("one box that the page knows", {"a_csv": "position,name,preset\n1,Home,cluedo\n"}),
    ("were not used", {"a_csv": "position,name,owner,Rent with set,preset\n1,A,B,9,classic\n"}),
    ("not among the files", {"a_toml": 'board = "gone.csv"'}),
]


def test_every_mistake_in_a_field_is_told_in_the_pages_words(someone):
    someone.open(workers=1)
    for words, state in ENTRIES:
        someone.page.evaluate("link => location.assign(link)", someone.link(**state))
        someone.page.evaluate("spy.settled()")
        messages = someone.page.locator(".problem, .offer").filter(has_text=words, visible=True)
        expect(messages.first).to_be_visible()


def test_every_mistake_in_a_file_is_told_in_the_pages_words(someone):
    someone.open(someone.link(view="board"), workers=1)
    for words, files in FILES:
        someone.choose(**files)
        someone.page.evaluate("spy.settled()")
        expect(someone.page.locator(".problem, .offer").filter(has_text=words)).to_be_visible()


def test_all_bad_fields_are_marked_and_other_parts_lead_to_them(someone):
    state = in_box("junior", houseRules={"salary": "x", "jail_fee": "y"})
    someone.open(someone.link(**state), plays=False).tap("To leave jail")
    expect(someone.field("To leave jail")).to_be_focused()
    expect(someone.page.locator("[aria-invalid=true]")).to_have_count(2)
    expect(someone.field("For passing GO")).to_have_accessible_description(
        'Must be a whole number from 0 to 100,000,000, not "x".'
    )


def test_a_tap_that_the_rules_forbid_is_refused_with_its_reason_in_view(someone):
    deeds = STREETS | {3: {"owner": 0, "isMortgaged": True}}
    state = in_box("classic-short", "game", stopped={"deeds": deeds})
    someone.open(someone.link(**state), plays=False).check("Houses")
    someone.tap("Mediterranean")
    expect(someone.page.get_by_text("while its colour has a mortgage")).to_be_in_viewport()
    expect(someone.page.locator(".tile.wrong")).to_contain_text("Mediterranean")
    someone.check("Mortgages")
    someone.tap("Baltic")
    someone.check("Houses")
    someone.tap(*["Baltic"] * 4)
    someone.sees("Baltic Avenue, owned by Player 1, hotel")
    someone.sees("Mediterranean Avenue, owned by Player 1, 3 houses")
    someone.check("Mortgages")
    someone.tap("Baltic")
    someone.sees("cannot be mortgaged while its colour has houses")


def test_a_sheet_is_explained_with_menus(someone):
    someone.open(someone.link(view="board", box="classic"), workers=1)
    sheet = "case;nom;type;prix\n1;Allée;rue;70\n5;Le Bac;ferry;220\n"
    someone.choose("windows-1252", plateau_csv=sheet)
    someone.pick("Its letters are", "Western European")
    for word, meaning in [
        ("“case”", "Position"),
        ("“nom”", "Name"),
        ("“prix”", "Price"),
        ("“rue”", "Property"),
        ("“ferry”", "Railroad"),
    ]:
        someone.page.get_by_label(word).select_option(label=meaning)
    expect(someone.space(1, "name")).to_have_value("Allée")
    expect(someone.space(5, "price")).to_have_value("220")
    someone.pick("Box", "Monopoly Junior")
    someone.choose(dear_csv=DEAR)
    someone.tap("Multiply the cash and the salary by")
    expect(someone.space(1, "price")).to_have_value("90")
    assert someone.page.evaluate("spy.played('rules')")["salary"] > 2


def test_a_slow_reading_of_a_sheet_does_not_undo_later_answers(someone):
    someone.open(someone.link(view="board", box="classic"), plays=False)
    someone.choose(plateau_csv="position,nom,prix\n1,Quai,70\n")
    someone.sees("“prix”")
    someone.page.evaluate("""() => {
        const read = File.prototype.arrayBuffer;
        File.prototype.arrayBuffer = function () {
            File.prototype.arrayBuffer = read;
            return new Promise((then) => (window.letGo = async () => then(await read.call(this))));
        };
    }""")
    someone.page.get_by_label("“nom”").select_option(label="Name")
    someone.page.get_by_label("“prix”").select_option(label="Price")
    someone.sees("It is open.")
    someone.page.evaluate("letGo().then(spy.settled)")
    expect(someone.page.get_by_label("“prix”").locator(":checked")).to_have_text("Price")
    someone.sees("It is open.")


def test_nothing_is_offered_that_a_box_lacks(someone):
    someone.open(someone.link(view="rules", box="junior-park"), plays=False).sees("Starting cash")
    assert "jail" not in someone.page.locator("main").inner_text()
    someone.tap("Our game")
    someone.sees("Whose turn it is")
    assert "jail" not in someone.page.locator("main").inner_text().lower()


FAILS = """Worker = class extends Worker {
  postMessage() { setTimeout(() => this.dispatchEvent(new Event("error"))) }
}"""
MISCOUNTS = """spy.tamper = (call, reply) => {
  if (call == "calculate") reply.value.scenarios[0].rows[0].estimate++;
}"""


@pytest.mark.parametrize(
    ("script", "words"),
    [(FAILS, "Reload the page"), (MISCOUNTS, "gets known games wrong")],
    ids=["fails", "miscounts"],
)
def test_a_browser_that_fails_or_miscounts_gives_no_answer(someone, script, words):
    someone.open(workers=1, script=script).sees(words)
    expect(someone.page.locator(".answer")).to_have_count(0)
