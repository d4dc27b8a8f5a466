import pytest

from bot.ui.markdown import plain


@pytest.mark.parametrize("link", ["https://a.example", "HTTPS://a.example", "discord.gg/abcd"])
def test_a_link_in_a_name_stays_text(link):
    shown = plain(link)

    assert link not in shown
    assert shown.replace("\\", "").replace("\u200b", "") == link
