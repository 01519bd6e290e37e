from importlib.metadata import files

from editor.sharing.notices import notices


def sections_for(folder, *names):
    for name in names:
        (folder / name).touch()
    parts = notices(folder).split("=" * 80 + "\n")[1:]
    return {title.strip(): text for title, text in zip(parts[::2], parts[1::2], strict=False)}


def test_each_native_library_that_is_shipped_gets_its_notice(tmp_path):
    sections = sections_for(tmp_path, "libopusfile-96d7.so.0.4", "SDL2_mixer.dll", "libsndfile.1.dylib")
    assert "Redistributions in binary form" in sections["opusfile"]
    assert "Sam Lantinga" in sections["SDL"]
    assert "LGPL-2.1" in sections["libsndfile"]
    assert not {"Opus", "FLAC", "Other native libraries"} & set(sections)
    assert "_internal/pygame/" in sections["Parts that you may replace"]


def test_a_library_with_no_notice_is_listed(tmp_path):
    assert "libstrange.so.1" in sections_for(tmp_path, "libstrange.so.1")["Other native libraries"]


def test_all_that_pygame_brings_has_a_notice(tmp_path):
    sections = sections_for(tmp_path, *(file.name for file in files("pygame-ce") if file.suffix != ".py"))
    assert "SDL" in sections
    assert "Other native libraries" not in sections
