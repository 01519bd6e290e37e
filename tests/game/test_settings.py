import json
from dataclasses import replace

import pytest

from game.bindings import Action, Device
from game.language import system_language
from game.settings import Settings, load_settings, save_settings, settings_file


def test_a_new_player_gets_the_defaults_and_no_complaint():
    assert load_settings() == (Settings(), None)


def test_options_come_back_as_saved():
    defaults = Settings()
    keys = defaults.bindings[Device.KEYBOARD].rebound(Action.JUMP, "ñ")
    bindings = {**defaults.bindings, Device.KEYBOARD: keys}
    settings = Settings(0, 30, True, False, False, 50, "es", bindings)
    save_settings(settings)
    assert load_settings() == (settings, None)


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"\xff\x00", b"[" * 100_000], ids=range(5))
def test_a_broken_file_gives_the_defaults_and_says_so(data):
    settings_file().write_bytes(data)
    settings, fault = load_settings()
    assert (settings, fault.file) == (Settings(), settings_file())


@pytest.mark.parametrize(
    "broken",
    [{"speed": 0}, {"effects": True}, {"language": "tlh"}, {"keyboard": {"jump": []}}, {"gamepad": 3}],
)
def test_one_broken_option_does_not_cost_the_others(broken):
    settings_file().write_text(json.dumps({"version": 1, "music": 10, **broken}))
    settings, fault = load_settings()
    assert settings == replace(Settings(), music=10)
    assert next(iter(broken)) in str(fault)


@pytest.mark.parametrize(("named", "spoken"), [("es_MX.UTF-8", "es"), ("ca:es:en", "es"), ("de_DE", "en")])
def test_the_language_follows_the_system(monkeypatch, named, spoken):
    monkeypatch.setenv("LANGUAGE", named)
    assert system_language() == spoken


@pytest.mark.parametrize(
    ("stored", "keys", "buttons"),
    [
        ({"version": 2, "keyboard": {"jump": ["v"]}}, ("k",), ("y", "rb")),
        ({"version": 2, "gamepad": {"attack": ["y"], "pause": ["rb"]}}, ("v", "k"), ("lb",)),
        ({"version": 1, "keyboard": {"jump": ["k"], "attack": ["v"]}}, ("b",), ("y", "rb")),
    ],
)
def test_the_assist_takes_no_button_that_an_older_file_gives_to_something_else(stored, keys, buttons):
    settings_file().write_text(json.dumps(stored))
    settings, fault = load_settings()
    assert not fault
    assert [settings.bindings[device].names[Action.ASSIST] for device in Device] == [keys, buttons]
