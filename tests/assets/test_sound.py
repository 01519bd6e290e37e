"""Nobody listens in CI, so the shipped files are measured as the player's decoder gives them."""

import numpy as np
import pytest
import soundfile

from assets.source.sound import write_ogg
from assets.source.sound.effects import EFFECTS
from assets.source.sound.instruments import flute
from assets.source.sound.mixing import MUSIC_LOUDNESS, loudness, peak_loudness, perform
from assets.source.sound.music import PIECES
from assets.source.sound.notation import Piece, Seat, Section, Voice, pitch_class
from assets.source.sound.waves import RATE, SAW, clock, curve, oscillate
from common.project import Project

ASSETS = Project.bundled().assets
MINOR_WITH_LEADING_NOTE = {0, 2, 3, 5, 7, 8, 10, 11}
FLUTE = Voice(flute, Seat(0, reverb=1))


def decoded(name):
    frames, rate = soundfile.read(ASSETS / f"{name}.ogg")
    assert rate == RATE
    return frames.T


@pytest.fixture(scope="module", params=PIECES)
def loop(request):
    return PIECES[request.param], decoded(f"music/{request.param}")


def test_the_shipped_files_are_those_that_are_composed_and_fit_their_budget():
    sounds, music = (list((ASSETS / folder).iterdir()) for folder in ("sounds", "music"))
    assert {path.stem for path in sounds} == set(EFFECTS)
    assert {path.stem for path in music} == set(PIECES)
    assert sum(path.stat().st_size for path in sounds + music) < 9_000_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_prompt_clean_and_as_loud_as_intended(name):
    wave = decoded(f"sounds/{name}")
    assert np.abs(wave).max() < 0.8
    assert abs(wave.mean()) < 0.001
    assert abs(wave[0]) < 0.03
    assert abs(wave[-1]) < 0.003
    assert np.argmax(np.abs(wave) > np.abs(wave).max() / 20) < 0.1 * RATE
    assert -3 < peak_loudness(wave) - EFFECTS[name].loudness < 0.5


def test_a_loop_is_as_loud_as_the_others_throughout_and_leaves_room_for_effects(loop):
    _, wave = loop
    assert 35 <= wave.shape[1] / RATE <= 60
    assert np.abs(wave).max() < 0.6
    assert np.abs(wave.mean(axis=1)).max() < 0.001
    assert loudness(wave) == pytest.approx(MUSIC_LOUDNESS, abs=0.5)
    passages = np.array([passage.var() for passage in np.array_split(wave, 16, axis=1)])
    assert 10 * np.log10(passages.max() / passages.min()) < 7


def test_a_loop_has_no_click_or_gap_where_it_repeats(loop):
    _, wave = loop
    near = RATE // 20
    join = np.hstack([wave[:, -near:], wave[:, :near]])
    steps = np.abs(np.diff(join))
    assert steps[:, near - 1].max() < np.percentile(steps, 99)
    assert min(join[:, :near].std(), join[:, near:].std()) > wave.std() / 10


def test_a_loop_sounds_the_chords_of_its_score(loop):
    piece, wave = loop
    harmony = piece.harmony()
    bars = wave.mean(axis=0).reshape(len(harmony) // piece.bar_steps, -1)
    frequency = np.fft.rfftfreq(bars.shape[1], 1 / RATE)
    tonal = (frequency > 130) & (frequency < 2000)
    classes = np.round(69 + 12 * np.log2(frequency[tonal] / 440)).astype(int) % 12
    power = np.abs(np.fft.rfft(bars))[:, tonal] ** 2
    in_chord = [np.isin(classes, np.mod(chord, 12)) for chord in harmony[:: piece.bar_steps]]
    assert (power * in_chord).sum() / power.sum() > 0.6  # Chance would give a quarter.


@pytest.mark.parametrize("name", PIECES)
def test_every_note_belongs_to_the_minor_key_or_to_its_chord(name):
    piece = PIECES[name]
    harmony = piece.harmony()
    key = {(pitch_class(piece.key) + step) % 12 for step in MINOR_WITH_LEADING_NOTE}
    notes = [note for player, part in piece.score().items() if isinstance(player, Voice) for note in part]
    assert [n for n in notes if n.pitch % 12 not in key | {tone % 12 for tone in harmony[n.start]}] == []


def test_the_last_note_of_a_loop_rings_on_into_its_start():
    wave = perform(Piece("A", 120, 1.0, (Section("Am | Am", FLUTE.sings("r:16 | r:12 a4:4")),)))
    start, middle = wave[:, RATE // 5 : RATE // 3], wave[:, 2 * RATE : 3 * RATE]
    assert start.std() > 100 * middle.std()


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="a bar of 12 steps, not 16: a4:4 c5 e5"):
        Piece("A", 120, 1.0, (Section("Am", FLUTE.sings("a4:4 c5 e5")),)).score()


def test_a_high_bright_note_does_not_alias():
    spectrum = np.abs(np.fft.rfft(oscillate(curve(1, 3001), SAW)))
    assert np.delete(spectrum, np.s_[::3001]).max() < spectrum.max() / 10_000


def test_loudness_agrees_with_the_standards_reference_tone():
    assert loudness(np.sin(2 * np.pi * 997 * clock(2))) == pytest.approx(-3.01, abs=0.1)


def test_composing_again_rewrites_only_what_sounds_different(tmp_path):
    path = tmp_path / "jump.ogg"
    write_ogg(path, EFFECTS["jump"].render(), 0.5)
    first = path.read_bytes()
    write_ogg(path, EFFECTS["jump"].render(), 0.5)
    assert path.read_bytes() == first
    write_ogg(path, EFFECTS["land"].render(), 0.5)
    assert path.read_bytes() != first
