import json

from solver.tree import Tree

TREE = Tree(
    {
        "gato": ("pato", "gato"),
        "pato": ("pato",),
        "peña": ("pato", "peña"),
        "rato": ("pato", "gato", "rato"),
    },
    hard=False,
    proven=True,
)


def test_text_is_in_selbys_format():
    assert TREE.as_text().splitlines() == [
        "pato BGGG1 gato BGGG2 rato GGGG3",
        "                GGGG2",
        "     GGGG1",
        "     GYBB1 peña GGGG2",
    ]


def test_json_holds_the_figures_and_every_move():
    def move(guess, **after):
        return {"guess": guess, "may_win": True, "next": after}

    assert json.loads(TREE.as_json()) == {
        "opener": "pato",
        "total": 8,
        "losses": 0,
        "proven": True,
        "hard": False,
        "answers": 4,
        "tree": move("pato", BGGG=move("gato", BGGG=move("rato")), GYBB=move("peña")),
    }


def test_graphviz_has_a_box_for_each_move_and_an_arrow_for_each_row():
    lines = [line.strip() for line in TREE.as_graphviz().splitlines()]

    assert 'label="4 answers in 8 guesses, proven best";' in lines
    assert '3 [label="PEÑA", fillcolor=palegreen];' in lines
    assert [line for line in lines if "->" in line] == [
        '0 -> 1 [label="BGGG"];',
        '1 -> 2 [label="BGGG"];',
        '0 -> 3 [label="GYBB"];',
    ]
