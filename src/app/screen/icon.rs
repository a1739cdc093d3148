use leptos::prelude::*;

/// A stroke on a 24 by 24 square.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const UNDO: Self = Self("M8.5 4 4 8.5 8.5 13M4 8.5h10a5.7 5.7 0 0 1 0 11.5h-3");
    pub const REDO: Self = Self("M15.5 4 20 8.5 15.5 13M20 8.5H10a5.7 5.7 0 0 0 0 11.5h3");
    pub const NOTES: Self = Self("m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
    pub const HINT: Self = Self("M9.5 17c0-3.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 4.5-3.5 8zM10 20.5h4");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5");
    pub const PAUSE: Self = Self("M9 6v12M15 6v12");
    pub const RESUME: Self = Self("M8 5.5v13L18.5 12z");
    pub const MENU: Self = Self("M4.5 7h15M4.5 12h15M4.5 17h15");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const DOWN: Self = Self("m7 10 5 5 5-5");
    pub const BACK: Self = Self("m14.5 6-6 6 6 6");
    pub const FORWARD: Self = Self("m9.5 6 6 6-6 6");
    pub const LIST: Self = Self("M9 7h11M9 12h11M9 17h11M4.5 7h.1m-.1 5h.1m-.1 5h.1");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const GAMES: Self = Self("M4 8h12v12H4zM8 4h12v12");
    pub const RESTART: Self = Self("M4.5 4v5h5M4.8 9A7.8 7.8 0 1 1 4.5 14");
    pub const REVEAL: Self =
        Self("M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5");
    pub const SOLUTION: Self = Self("M4 4h16v16H4zM8 12.5l3 3 5-6.5");
    pub const UP: Self = Self("m7 14 5-5 5 5");
    pub const CORNER: Self = Self("M4 4h16v16H4zM7.5 7.5h2v2h-2zM14.5 7.5h2v2h-2z");
    pub const COLOUR: Self =
        Self("M12 3.5c3.5 4.5 6 7.5 6 11a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-11zM9.5 15a2.5 2.5 0 0 0 2.5 2.5");
    pub const PICK: Self = Self("M4 4h7v7H4zM13 13h7v7h-7zM13 4h7v7h-7zM5 17l2 2 3.5-4");
    pub const CHECK: Self = Self("m4.5 12.5 5 5 10-11");
    pub const FILL: Self = Self(
        "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1M2.5 2.5h19v19h-19z",
    );
    pub const REWIND: Self = Self("M11 6.5v11L4 12zM20 6.5v11L13 12z");
    pub const BOOKMARK: Self = Self("M6.5 4h11v16.5L12 16l-5.5 4.5z");
    pub const SETTINGS: Self =
        Self("M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4");
    pub const KEYBOARD: Self = Self("M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.3 0h.1M8 14.5h8");
    pub const SHARE: Self = Self("M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3");
    pub const PRINT: Self = Self("M7 8.5v-5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z");
    pub const CODE: Self = Self("m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14");
    pub const BLANK: Self = Self("M5 12v4h14v-4");
    pub const SOLVER: Self = Self("M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10.5h16M8 3.5V7m8-3.5V7");
    pub const LEARN: Self =
        Self("M12 7c-2-2-5-2.5-8.5-2v13c3.5-.5 6.5 0 8.5 2 2-2 5-2.5 8.5-2V5C17 4.5 14 5 12 7zm0 0v13");
    pub const CHART: Self = Self("M6 20v-7m6 7V5m6 15V9");

    pub fn view(self) -> AnyView {
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.0 /></svg> }.into_any()
    }
}
