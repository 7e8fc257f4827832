"""Other languages on the command line."""

import json
from pathlib import Path

import pytest
from terminal import PROGRAM


def test_turkish_capitals_need_their_language(run, write_list):
    words = write_list("KIR KİR KAR SIR SİL KİL")
    assert run("words", "--dict", words, "--lang", "tr").stdout.split() == (
        "kar kil kir kır sil sır".split()
    )
    assert "--lang tr" in run("words", "--dict", words).stderr
    assert run("solve", "KIR", "SİL", "--dict", words, "--lang", "tr").stdout == "kır kir kil sil\n"


def test_the_two_turkish_letters_i_are_drawn_apart(run, write_list):
    drawn = run("explore", "kır", "--dict", write_list("kır kir kar"), text=":goal kar\n:grow\n")
    assert "KIR ─" in drawn.stdout and "─ KİR" in drawn.stdout


def test_a_pattern_matches_either_sigma(run, write_list):
    assert run("words", "??Σ", "--dict", write_list("φως ναι μας")).stdout == "μας\nφως\n"


def test_accents_are_folded_on_request(run, write_list):
    words = write_list("côté cote cuté œuf año")
    assert run("words", "--dict", words, "--fold-accents").stdout == "año\ncote\ncute\noeuf\n"
    assert run("solve", "CÔTE", "cuté", "--dict", words, "--fold-accents").stdout == "cote cute\n"
    assert "did you mean CUTÉ?" in run("check", "cote", "cute", "--dict", words).stderr


@pytest.mark.parametrize("code", ["xx", "Klingon"])
def test_an_unknown_language_names_the_built_in_ones(run, code):
    assert "en, de, es and fr" in run("words", "--lang", code, status=2).stderr


@pytest.mark.parametrize(
    "counts",
    [
        "cold 9\nwarm 8\nword 7\nworm 6\ncord 5\n",
        "Word;Count\r\nCold;9\r\nwarm;8\r\nword;7\r\nworm;6\r\ncord;5\r\n",
        "cold\nwarm\nword\nworm\ncord\n",
    ],
)
def test_counts_choose_the_everyday_way(run, write_list, tmp_path, counts):
    words = write_list("cold cord card ward word worm warm")
    (tmp_path / "counts").write_bytes(counts.encode())
    graded = ("--dict", words, "--frequencies", "counts")
    assert run("solve", "cold", "warm", *graded).stdout == "cold cord word worm warm\n"
    dealt = run("generate", "-n", 99, *graded, status=1).stdout
    assert dealt and "card" not in dealt and "ward" not in dealt


def test_counts_of_other_words_are_refused(run, write_list):
    words, counts = write_list("cold cord"), write_list(["kalt 5", "wort 3"], "counts")
    refused = run("words", "--dict", words, "--frequencies", counts, status=2)
    assert "shares no word" in refused.stderr
    assert "--dict" in run("words", "--frequencies", counts, status=2).stderr


def test_avoided_words_are_read_in_the_language_wherever_it_is_given(run, write_list):
    words, avoided = write_list("kır kir"), write_list("KIR", "avoided")
    assert run("words", "--dict", words, "--avoid-file", avoided, "--lang", "tr").stdout == "kir\n"
    refused = run("solve", "tor", "tuer", "--lang", "de", "--avoid", "tuer", status=2)
    assert "cannot be avoided" in refused.stderr


@pytest.mark.parametrize("option", ["--avoid", "--avoid-file"])
@pytest.mark.parametrize("language_first", [True, False])
def test_an_avoided_capital_is_turkish_too(run, write_list, option, language_first):
    avoid = [option, "KIR" if option == "--avoid" else write_list("KIR", "avoided")]
    rules = ["--lang", "tr", *avoid] if language_first else [*avoid, "--lang", "tr"]
    rules += ["--dict", write_list("kar kır kir sır")]
    assert run("words", *rules).stdout.split() == ["kar", "kir", "sır"]
    pack = write_list("kar,sır", "pack")
    assert "no ladder" in run("generate", "--pack", pack, *rules, status=1).stderr


def test_the_language_may_be_the_last_line_of_the_settings(run, env, tmp_path, write_list):
    env["XDG_CONFIG_HOME"] = str(tmp_path)
    (tmp_path / "wordladder").mkdir()
    (tmp_path / "wordladder/config").write_text("avoid = KIR\nlang = tr\n")
    played = run("kar", "kil", "--dict", write_list("kar kır kir kil"), text="kir\nkil\n")
    assert "Solved in 2 steps" in played.stdout


def test_a_forgotten_umlaut_is_suggested(run):
    assert "did you mean FÜR?" in run("tür", "für", "--lang", "de", text="fur\n").stdout


LOCALES = Path(PROGRAM).with_name("locales")
needs_locales = pytest.mark.skipif(
    not (LOCALES / "fr_FR.UTF-8/LC_MESSAGES").exists(), reason="the locales could not be made"
)


@needs_locales
@pytest.mark.parametrize("name", ["de_DE", "es_ES", "fr_FR"])
def test_what_programs_read_is_the_same_in_every_locale(run, env, name):
    commands = [
        "solve black white --format map",
        "solve cold warm --hint 1",
        "solve black white --count",
        "solve pate cote --lang fr --format tree",
        "generate -n 3 --seed 1 --format json",
        "generate -n 3 --seed 1 --format pack --lang es",
        "words --near cold --clues",
        "check --pack opposites",
        "analyze --letters 4 --format json",
        "stats --format json",
        "worksheet --lang de --seed 1",
    ]
    expected = [run(*command.split()).stdout for command in commands]
    refusal = run("solve", "cold", "warmer", status=2).stderr
    env.update(LANG=f"{name}.UTF-8", LOCPATH=str(LOCALES))
    assert [run(*command.split()).stdout for command in commands] == expected
    assert run("solve", "cold", "warmer", status=2).stderr != refusal
    assert run("check", "cold", "cord").stdout.startswith("legal: ")


@needs_locales
def test_a_game_resumes_in_another_locale_and_a_question_takes_its_yes(launch, env, run):
    launch("cold", "warm").shows("Reach WARM").play("cord").shows("Steps 1").quit()
    env.update(LANG="de_DE.UTF-8", LOCPATH=str(LOCALES))
    launch().shows("C O R D", "Spiel").press("!").shows("j ja").press("j").shows("[Analyse]").quit()
    assert json.loads(run("stats", "--format", "json").stdout)["played"] == 1


def test_each_language_has_its_own_daily(run):
    dailies = {run("daily", "--lang", code).stdout for code in ("en", "de", "es", "fr")}
    assert len(dailies) == 4 and not any("dictionary" in daily for daily in dailies)


def test_accents_are_shown_but_neither_typed_nor_printed(run, write_list):
    assert "At RÂPE" in run("rame", "cape", "--lang", "fr", text="rape\n").stdout
    assert run("solve", "hôte", "note", "--lang", "fr").stdout == "hote note\n"
    sheet = run("worksheet", "--lang", "fr", "--spelling", write_list("côté pâte")).stdout
    assert "Banque de mots" in sheet and "CÔTÉ" in sheet and "PÂTE" in sheet
