import gettext
from string import Formatter

import pytest

from assets.source import catalogs


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@pytest.mark.parametrize("path", catalogs.CATALOGS, ids=lambda path: path.parts[-3])
def test_every_text_is_translated_and_compiled_with_its_fields(path):
    catalog = catalogs.read(path)
    with path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    texts = [message.id for message in catalogs.source_text() if message.id]
    missing = [text for text in texts if text not in catalog or not all(forms(catalog[text].string))]
    assert missing == [], "run `make locale`, translate these, and run it again"
    for text in texts:
        translated = forms(catalog[text].string)
        assert fields(translated[-1]) == fields(forms(text)[-1]), text
        assert translated[-1] == (
            compiled.gettext(text) if isinstance(text, str) else compiled.ngettext(*text, 2)
        )
