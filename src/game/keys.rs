use nonet_engine::Digit;

use crate::{Intent, Motion};

/// A `keydown` event. `key` is the character that the keyboard's layout gives, and `code` the physical key.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    pub key: &'a str,
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
    pub alt: bool,
}

impl KeyPress<'_> {
    /// None leaves the key to the browser.
    pub fn intent(self) -> Option<Intent> {
        if self.alt {
            return None;
        }
        let letter = match self.key.as_bytes() {
            [letter] => letter.to_ascii_lowercase(),
            _ => 0,
        };
        if self.command {
            return match (letter, self.key) {
                (b'z', _) if !self.shift => Some(Intent::Undo),
                (b'z' | b'y', _) => Some(Intent::Redo),
                (_, "Home") => Some(Intent::Go(Motion::First)),
                (_, "End") => Some(Intent::Go(Motion::Last)),
                _ => None,
            };
        }
        self.digit_intent().or(match (letter, self.key) {
            (b'n', _) => Some(Intent::ToggleNotes),
            (b'h', _) => Some(Intent::Hint),
            (b',', _) | (_, "PageUp") => Some(Intent::Inference { forward: false }),
            (b'.', _) | (_, "PageDown") => Some(Intent::Inference { forward: true }),
            (b'p', _) => Some(Intent::TogglePause),
            (b'0', _) | (_, "Backspace" | "Delete") => Some(Intent::Erase),
            (_, "Escape") => Some(Intent::CloseHint),
            (_, "ArrowUp") => Some(Intent::Go(Motion::Up)),
            (_, "ArrowDown") => Some(Intent::Go(Motion::Down)),
            (_, "ArrowLeft") => Some(Intent::Go(Motion::Left)),
            (_, "ArrowRight") => Some(Intent::Go(Motion::Right)),
            (_, "Home") => Some(Intent::Go(Motion::RowStart)),
            (_, "End") => Some(Intent::Go(Motion::RowEnd)),
            _ => None,
        })
    }

    fn digit_intent(self) -> Option<Intent> {
        let digit = |text: &str| Digit::from_char(text.parse().ok()?);
        let typed = digit(self.key);
        if let Some(pad) = self.code.strip_prefix("Numpad").and_then(digit) {
            // Windows reports Shift+Numpad1 as an unshifted End.
            return Some(if self.shift || typed.is_none() { Intent::Note(pad) } else { Intent::Enter(pad) });
        }
        // AZERTY needs Shift to type a digit, so Shift means a note only where it gives something else.
        typed.map(Intent::Enter).or_else(|| {
            let top_row = self.code.strip_prefix("Digit").and_then(digit)?;
            Some(if self.shift { Intent::Note(top_row) } else { Intent::Enter(top_row) })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: Digit = Digit::from_index(0);

    fn press<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { key, code, ..KeyPress::default() }
    }

    fn shifted<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { shift: true, ..press(key, code) }
    }

    #[test]
    fn digits_and_notes_work_on_every_layout() {
        assert_eq!(press("1", "Digit1").intent(), Some(Intent::Enter(ONE)));
        assert_eq!(shifted("!", "Digit1").intent(), Some(Intent::Note(ONE)));
        // AZERTY
        assert_eq!(shifted("1", "Digit1").intent(), Some(Intent::Enter(ONE)));
        assert_eq!(press("&", "Digit1").intent(), Some(Intent::Enter(ONE)));
        // The number pad, and the same with Shift on Windows
        assert_eq!(press("1", "Numpad1").intent(), Some(Intent::Enter(ONE)));
        assert_eq!(press("End", "Numpad1").intent(), Some(Intent::Note(ONE)));
        assert_eq!(press("End", "End").intent(), Some(Intent::Go(Motion::RowEnd)));
    }

    #[test]
    fn shortcuts_follow_the_letter_and_not_its_place() {
        assert_eq!(KeyPress { command: true, ..press("z", "KeyY") }.intent(), Some(Intent::Undo));
        assert_eq!(KeyPress { command: true, ..shifted("Z", "KeyY") }.intent(), Some(Intent::Redo));
        assert_eq!(press("N", "KeyN").intent(), Some(Intent::ToggleNotes));
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(KeyPress { command: true, ..press("1", "Digit1") }.intent(), None);
        assert_eq!(KeyPress { command: true, ..press("p", "KeyP") }.intent(), None);
        assert_eq!(KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }.intent(), None);
        assert_eq!(press("Tab", "Tab").intent(), None);
    }
}
