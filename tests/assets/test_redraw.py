import pytest
from PIL import Image

from assets.source.__main__ import MAKERS, main
from common.project import Project

ASSETS = Project.bundled().assets


def written(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def test_a_name_redraws_every_asset_so_called_and_no_other(tmp_path):
    main(["coin", "ui/frame", "--out", str(tmp_path)])
    assert written(tmp_path) == ["sounds/coin.ogg", "sprites/coin.png", "sprites/coin.toml", "ui/frame.png"]
    assert (tmp_path / "sprites/coin.toml").read_text() == (ASSETS / "sprites/coin.toml").read_text()
    for picture in ("sprites/coin.png", "ui/frame.png"):
        assert Image.open(tmp_path / picture).tobytes() == Image.open(ASSETS / picture).tobytes()


def test_an_unknown_name_lists_the_names_and_draws_nothing(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["coin", "cion", "--out", str(tmp_path)])
    error = capsys.readouterr().err
    assert 'no asset "cion"' in error
    assert "ui/  frame icon logo" in error
    assert written(tmp_path) == []


@pytest.mark.parametrize("folder", ["sprites", "tiles", "backgrounds", "pictures", "ui"])
def test_every_shipped_picture_has_a_name_to_redraw_it_by(folder):
    shipped = {f"{folder}/{path.stem}" for path in (ASSETS / folder).iterdir()}
    assert shipped == {name for name in MAKERS if name.startswith(f"{folder}/")}
