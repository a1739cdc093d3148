//! The player's choices. Each is stored by name, as its setting's id and the id of one of its choices.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Input,
    Checking,
    Notes,
    Tools,
    Timer,
    Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputStyle {
    CellFirst,
    DigitFirst,
    Stepper,
}

/// Which errors the board shows without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checking {
    Solution,
    Clashes,
    Off,
}

/// For each setting, the place of its choice in [`Setting::choices`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings([u8; Setting::ALL.len()]);

impl Setting {
    pub const ALL: [Self; 6] =
        [Self::Input, Self::Checking, Self::Notes, Self::Tools, Self::Timer, Self::Theme];

    pub const fn id(self) -> &'static str {
        ["input", "checking", "notes", "tools", "timer", "theme"][self as usize]
    }

    /// The default comes first.
    pub const fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Input => &["cell", "digit", "stepper"],
            Self::Checking => &["solution", "clashes", "off"],
            Self::Notes => &["manual", "automatic"],
            Self::Tools => &["basic", "all"],
            Self::Timer => &["shown", "hidden"],
            Self::Theme => &["system", "light", "dark", "contrast"],
        }
    }
}

impl Settings {
    pub fn get(self, setting: Setting) -> &'static str {
        setting.choices()[self.place(setting)]
    }

    /// A choice that this release does not know changes nothing.
    pub fn with(mut self, setting: Setting, choice: &str) -> Self {
        if let Some(place) = setting.choices().iter().position(|&known| known == choice) {
            self.0[setting as usize] = place as u8;
        }
        self
    }

    pub fn input(self) -> InputStyle {
        [InputStyle::CellFirst, InputStyle::DigitFirst, InputStyle::Stepper][self.place(Setting::Input)]
    }

    pub fn checking(self) -> Checking {
        [Checking::Solution, Checking::Clashes, Checking::Off][self.place(Setting::Checking)]
    }

    pub fn has_automatic_notes(self) -> bool {
        self.place(Setting::Notes) > 0
    }

    pub fn has_all_tools(self) -> bool {
        self.place(Setting::Tools) > 0
    }

    pub fn shows_timer(self) -> bool {
        self.place(Setting::Timer) == 0
    }

    fn place(self, setting: Setting) -> usize {
        self.0[setting as usize].into()
    }
}
