"""Champion codes on the command line."""

import json

import pytest

from horsegame import Campaign, Rename
from horsegame.cli import main
from horsegame.codes.ghosts import our_ghosts
from horsegame.codes.horses import written
from horsegame.engine.model.race import Order

GOOSE = our_ghosts()["poltergoose"].horse
CODE = written(GOOSE)


@pytest.fixture
def reported(capsys):
    def reported(*words):
        assert main([*words, "--json"]) == 0, capsys.readouterr().err
        return json.loads(capsys.readouterr().out)

    return reported


@pytest.fixture
def started(monkeypatch):
    """Runs a command up to where it would open its screen, and returns its race."""

    def started(*words):
        opened = []
        monkeypatch.setattr(
            "horsegame.cli.screens.run_screens", lambda _, start: opened.append(start)
        )
        assert main(["race", *words]) == 0
        return opened[0]

    return started


def test_a_code_is_read_in_another_folder_as_it_was_written(campaign, reported, tmp_path):
    for mount in campaign.view.horses:
        given = reported("code", "Farm", "--horse", mount.nickname.upper())
        assert given["horse"]["name"] == mount.name
        quoted = f"> {given['code'][:40]}\n> {given['code'][40:]}\n"
        assert reported("code", "--read", quoted, "--saves", str(tmp_path / "friend")) == given


@pytest.mark.parametrize(
    "name", ["[b]Moth[/] \\[", "千里馬 Crème", "👩\u200d🌾 🇬🇧 ❤\ufe0f", "<i>> 'x'"]
)
def test_a_name_survives_whole_with_nothing_said_of_it(campaign, capsys, name):
    campaign.do(Rename(campaign.view.horses[0].id, name))
    main(["code", "Farm", "--horse", name, "--json"])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["horse"]["name"] == name
    assert "cut" not in printed.err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_name_that_is_cut_is_said_to_be(campaign, capsys, flags):
    name = "".join(chr(0x4E00 + 97 * n) for n in range(72))
    campaign.do(Rename(campaign.view.horses[0].id, name))
    main(["code", "Farm", "--horse", name, *flags])
    assert "Its name has been cut to fit." in capsys.readouterr().err


def test_the_best_horse_is_the_one_that_won_at_the_lake(winner, reported, capsys):
    (champion,) = [mount for mount in winner.view.horses if "final" in mount.titles]
    given = reported("code", "Winner")
    assert given["horse"]["name"] == champion.name
    main(["code", "Winner"])
    assert capsys.readouterr().out == given["code"] + "\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["code", "Farm", "--horse", "Nobody"], "There is no horse 'Nobody'"),
        (["code", "--read", CODE[:-1]], "checksum"),
        (["race", "--ghost", CODE[:-1]], "checksum"),
        (["race", "--rider", f"Ann={CODE[:-1]}", "Bob=roll"], "checksum"),
        (["race", *["--ghost", CODE] * 7], "6 ghosts at most"),
        (["new", "Heir", "--foal-of", CODE, "--seed", "daily"], "takes no foal"),
        (["new", "Heir", "--foal-of", CODE, "--rules", "classic"], "can have no foal"),
    ],
)
def test_a_refusal_gives_its_cause(campaign, saves, capsys, words, cause):
    assert main(words) == 1
    assert cause in capsys.readouterr().err
    assert not (saves / "Heir.sqlite").exists()


@pytest.mark.parametrize(
    "words",
    [
        ["code"],
        ["code", "Farm", "--read", CODE],
        ["code", "--read", CODE, "--horse", "Cake"],
        ["race", "--ghost", CODE, "--rider", "Ann=roll", "Bob=roll"],
        ["race", "--mount", CODE, "--deck", "closer"],
        ["daily", "--ghost", CODE],
    ],
)
def test_what_cannot_apply_is_bad_usage(words):
    with pytest.raises(SystemExit, match="2"):
        main(words)


def test_a_new_campaign_begins_with_the_foal(reported):
    assert reported("new", "Heir", "--foal-of", CODE, "--seed", "3")["rules"] == "championship"
    with Campaign.open("Heir") as campaign:
        (foal,) = campaign.view.horses
    assert foal.parents[0].name == "Poltergoose"
    assert "topsy-turvy" in [card.move for card in foal.deck]  # Its one rare move.


def test_ghosts_take_the_rivals_places_and_come_back_for_another_race(started):
    quick = started("generated", "--ghost", CODE, "--ghost", CODE, "--mount", "marley").another()
    you, pacer, first, second, _ = quick.race.racers
    assert (you.name, you.deck) == ("Poor Old Marley", our_ghosts()["marley"].horse.deck)
    assert pacer.pacer
    assert (first.name, second.name) == ("Poltergoose", "Poltergoose II")
    assert first.deck == second.deck == GOOSE.deck


def test_with_dice_a_ghost_runs_on_its_stats(started):
    quick = started("--ghost", CODE, "--rules", "classic", "--seed", "2")
    while not quick.race.finished:
        quick.ride({1: Order()})
    race = quick.race
    (ghost,) = [racer for racer in race.racers if racer.name == "Poltergoose"]
    assert (ghost.legs, ghost.deck, race.with_cards) == (GOOSE.legs, (), False)


@pytest.mark.parametrize("more", [[], ["--deck", "closer"]])
def test_a_rider_at_the_table_has_the_codes_own_deck(started, more):
    ann, _ = started("--rider", f"Ann={CODE}:side Town", "Bob=roll", *more).race.entrants
    assert (ann.species, ann.side, ann.deck) == ("orn", "Town", GOOSE.deck)
