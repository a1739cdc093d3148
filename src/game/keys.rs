use nonet_engine::{Digit, HouseKind};

use crate::{Command, InputStyle, Intent, Key, Motion, Pen};

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Intent(Intent),
    Command(Command),
    /// The list of shortcuts.
    Help,
}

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

impl Shortcut {
    /// A held key may travel or step, but must not race through hints or flicker a note.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Intent(Intent::Go(_) | Intent::Reach(_) | Intent::Undo | Intent::Redo)
                | Self::Command(Command::Step { .. } | Command::Inference { .. })
        )
    }
}

impl KeyPress<'_> {
    /// None leaves the key to the browser.
    pub fn shortcut(self, style: InputStyle) -> Option<Shortcut> {
        let symbol = match self.key.as_bytes() {
            [symbol] => symbol.to_ascii_lowercase(),
            _ => 0,
        };
        // AZERTY has its minus on the 6 key, and Czech its plus on the 1 key.
        let steps = style == InputStyle::Stepper && matches!(symbol, b'+' | b'-');
        let intent = match (self.command, self.alt) {
            // Windows reports AltGr as both.
            (true, true) => return None,
            (false, true) => Intent::Note(digit(self.code.strip_prefix("Digit")?)?),
            (true, false) => match (symbol, self.key) {
                (b'z', _) if !self.shift => Intent::Undo,
                (b'z' | b'y', _) => Intent::Redo,
                (b'a', _) => Intent::SelectAll,
                (_, "Home") => Intent::Go(Motion::First),
                (_, "End") => Intent::Go(Motion::Last),
                _ => Intent::Reach(self.motion()?),
            },
            (false, false) => {
                match self.digit_intent().filter(|_| !steps).or_else(|| self.plain_intent(symbol)) {
                    Some(intent) => intent,
                    None if symbol == b'?' => return Some(Shortcut::Help),
                    None => return self.plain_command(symbol).map(Shortcut::Command),
                }
            }
        };
        Some(Shortcut::Intent(intent))
    }

    fn digit_intent(self) -> Option<Intent> {
        let enter = |digit| Intent::Write(Key::Digit(digit));
        let typed = digit(self.key);
        if let Some(pad) = self.code.strip_prefix("Numpad").and_then(digit) {
            // Windows reports Shift+Numpad1 as an unshifted End.
            return Some(if self.shift || typed.is_none() { Intent::Note(pad) } else { enter(pad) });
        }
        // AZERTY needs Shift to type a digit, so Shift means a note only where it gives something else.
        typed.map(enter).or_else(|| {
            let top_row = self.code.strip_prefix("Digit").and_then(digit)?;
            Some(if self.shift { Intent::Note(top_row) } else { enter(top_row) })
        })
    }

    fn plain_intent(self, symbol: u8) -> Option<Intent> {
        Some(match (symbol, self.key) {
            (b'n', _) => Intent::TogglePen(Pen::Note),
            (b'm', _) => Intent::TogglePen(Pen::Corner),
            (b'k', _) => Intent::TogglePen(Pen::Colour),
            (b's', _) => Intent::TogglePicking,
            (b'p', _) => Intent::TogglePause,
            (b'0', _) | (_, "Backspace" | "Delete") => Intent::Write(Key::Erase),
            (0, _) if matches!(self.code, "Digit0" | "Numpad0") => Intent::Write(Key::Erase),
            (_, "Escape") => Intent::Dismiss,
            _ if self.shift => Intent::Reach(self.motion()?),
            _ => Intent::Go(self.motion()?),
        })
    }

    fn plain_command(self, symbol: u8) -> Option<Command> {
        Some(match (symbol, self.key) {
            (b'+' | b'=', _) => Command::Step { up: true },
            (b'-', _) => Command::Step { up: false },
            (b'h', _) => Command::Hint,
            (b',', _) | (_, "PageUp") => Command::Inference { forward: false },
            (b'.', _) | (_, "PageDown") => Command::Inference { forward: true },
            (b'f', _) => Command::FillNotes,
            (b'v', _) if self.shift => Command::Rewind,
            (b'v', _) => Command::Check,
            (b'g', _) if self.shift => Command::Return(None),
            (b'g', _) => Command::Bookmark,
            (b'r', _) => Command::Read(HouseKind::Row),
            (b'c', _) => Command::Read(HouseKind::Column),
            (b'x', _) => Command::ReadCage,
            (b'b', _) => Command::Read(HouseKind::Region),
            _ => return None,
        })
    }

    fn motion(self) -> Option<Motion> {
        Some(match self.key {
            "ArrowUp" => Motion::Up,
            "ArrowDown" => Motion::Down,
            "ArrowLeft" => Motion::Left,
            "ArrowRight" => Motion::Right,
            "Home" => Motion::RowStart,
            "End" => Motion::RowEnd,
            _ => return None,
        })
    }
}

fn digit(text: &str) -> Option<Digit> {
    Digit::from_char(text.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: Digit = Digit::from_index(0);
    const ENTER_ONE: Intent = Intent::Write(Key::Digit(ONE));

    fn press<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { key, code, ..KeyPress::default() }
    }

    fn shifted<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { shift: true, ..press(key, code) }
    }

    fn intent(press: KeyPress) -> Option<Intent> {
        press.shortcut(InputStyle::CellFirst).map(|shortcut| match shortcut {
            Shortcut::Intent(intent) => intent,
            other => panic!("{other:?}"),
        })
    }

    #[test]
    fn digits_and_notes_work_on_every_layout() {
        assert_eq!(intent(press("1", "Digit1")), Some(ENTER_ONE));
        assert_eq!(intent(shifted("!", "Digit1")), Some(Intent::Note(ONE)));
        // AZERTY
        assert_eq!(intent(shifted("1", "Digit1")), Some(ENTER_ONE));
        assert_eq!(intent(press("&", "Digit1")), Some(ENTER_ONE));
        assert_eq!(intent(KeyPress { alt: true, ..press("&", "Digit1") }), Some(Intent::Note(ONE)));
        assert_eq!(intent(press("à", "Digit0")), Some(Intent::Write(Key::Erase)));
        // The number pad, and the same with Shift on Windows
        assert_eq!(intent(press("1", "Numpad1")), Some(ENTER_ONE));
        assert_eq!(intent(press("End", "Numpad1")), Some(Intent::Note(ONE)));
        assert_eq!(intent(press("End", "End")), Some(Intent::Go(Motion::RowEnd)));
    }

    #[test]
    fn a_sign_on_a_digits_key_steps_only_for_the_stepper() {
        let down = Some(Shortcut::Command(Command::Step { up: false }));
        assert_eq!(press("-", "Digit6").shortcut(InputStyle::Stepper), down);
        assert_eq!(intent(press("-", "Digit6")), Some(Intent::Write(Key::Digit(Digit::from_index(5)))));
        assert_eq!(press("-", "NumpadSubtract").shortcut(InputStyle::CellFirst), down);
    }

    #[test]
    fn shortcuts_follow_the_letter_and_not_its_place() {
        assert_eq!(intent(KeyPress { command: true, ..press("z", "KeyY") }), Some(Intent::Undo));
        assert_eq!(intent(KeyPress { command: true, ..shifted("Z", "KeyY") }), Some(Intent::Redo));
        assert_eq!(intent(press("N", "KeyN")), Some(Intent::TogglePen(Pen::Note)));
        for code in ["Slash", "Minus", "KeyM"] {
            assert_eq!(shifted("?", code).shortcut(InputStyle::CellFirst), Some(Shortcut::Help));
        }
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(intent(KeyPress { command: true, ..press("1", "Digit1") }), None);
        assert_eq!(intent(KeyPress { command: true, ..press("p", "KeyP") }), None);
        assert_eq!(intent(KeyPress { command: true, ..press("+", "Equal") }), None);
        assert_eq!(intent(KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }), None);
        assert_eq!(intent(KeyPress { alt: true, command: true, ..press("{", "Digit7") }), None);
        assert_eq!(intent(press("Tab", "Tab")), None);
    }
}
