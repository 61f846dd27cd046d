"""No key leaves a player in a state that is not announced."""

import pytest

from benchmarks.terminal import DOWN, RIGHT, Terminal
from tests.helpers import in_order, written
from voicegame.storage.saves import load

pytestmark = pytest.mark.needs("posix")

SCREENS = [[], ["--plain"], ["--screen-reader"]]
# Every control key but those that leave, enter a line or fill it.
CONTROL_KEYS = [chr(code) for code in range(32) if chr(code) not in "\x03\x04\t\n\r\x10\x1b"]
OTHER_KEYS = ["\x1b[2~", "\x1bOP", "\x1b[1;2D", "\x1b[1;5A", "\x1b[5~", "\x1b[3;5~", "\x1b[24~"]


@pytest.fixture
def save(tmp_path):
    return written(in_order(), tmp_path / "game.json")


def start(save, *flags):
    terminal = Terminal(["--keyboard", "--no-speech", "--resume", save, *flags])
    terminal.expect("turn")
    return terminal


@pytest.mark.parametrize("flags", SCREENS)
def test_the_line_after_any_key_is_obeyed(save, flags):
    with start(save, *flags) as terminal:
        for count, key in enumerate(CONTROL_KEYS + OTHER_KEYS, 1):
            terminal.send(f"{key}pass\r")
            terminal.until(lambda count=count: len(load(save).moves) == count)
        assert set(load(save).moves) == {"pass"}
        assert b"^Z" not in terminal.received


@pytest.mark.parametrize("flags", SCREENS)
def test_a_key_with_no_use_says_so(save, flags):
    with start(save, *flags) as terminal:
        terminal.send("\x12")
        terminal.expect("That key has no use here.")


def test_the_cursor_follows_the_menu_and_the_table(save):
    def under_cursor():
        cursor = terminal.screen.cursor
        return terminal.screen.display[cursor.y][cursor.x :]

    with start(save) as terminal:
        terminal.send("\x1b")
        terminal.until(lambda: under_cursor().startswith("> flip any"))
        terminal.send(DOWN)
        terminal.until(lambda: under_cursor().startswith("> pass"))
        terminal.send("\x1b")
        terminal.until(lambda: terminal.screen.cursor.y == 23)
        terminal.send(RIGHT)
        terminal.until(lambda: under_cursor().startswith("▄"))
        terminal.send("b")
        terminal.until(lambda: terminal.screen.cursor.y == 23)


def test_a_half_typed_line_survives_a_resize(save):
    with start(save) as terminal:
        terminal.send("bravo")
        terminal.expect("> bravo")
        terminal.resize(15, 60)
        terminal.expect("so the game goes on in lines")
        terminal.resize(24, 80)
        terminal.expect("Esc menu")
        terminal.send(" two\r")
        terminal.expect("Bravo two. Three two.")


def test_the_key_bar_offers_only_what_has_a_use():
    with Terminal(["--keyboard", "--no-speech"]) as terminal:
        terminal.expect("Esc menu")
        assert terminal.screen.display[-2].split() == ["?", "help", "Esc", "menu"]
