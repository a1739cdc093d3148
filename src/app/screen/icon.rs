use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Notes,
    Hint,
    Erase,
    Pause,
    Resume,
    Menu,
    Close,
    Down,
    Back,
    Forward,
    List,
    Plus,
    Games,
    Restart,
    Reveal,
    Solution,
}

impl Icon {
    pub fn view(self) -> AnyView {
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.path() /></svg> }
            .into_any()
    }

    fn path(self) -> &'static str {
        match self {
            Self::Undo => "M8.5 4 4 8.5 8.5 13M4 8.5h10a5.7 5.7 0 0 1 0 11.5h-3",
            Self::Redo => "M15.5 4 20 8.5 15.5 13M20 8.5H10a5.7 5.7 0 0 0 0 11.5h3",
            Self::Notes => "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Hint => "M9.5 17c0-3.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 4.5-3.5 8zM10 20.5h4",
            Self::Erase => "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Resume => "M8 5.5v13L18.5 12z",
            Self::Menu => "M4.5 7h15M4.5 12h15M4.5 17h15",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Down => "m7 10 5 5 5-5",
            Self::Back => "m14.5 6-6 6 6 6",
            Self::Forward => "m9.5 6 6 6-6 6",
            Self::List => "M9 7h11M9 12h11M9 17h11M4.5 7h.1m-.1 5h.1m-.1 5h.1",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Games => "M4 8h12v12H4zM8 4h12v12",
            Self::Restart => "M4.5 4v5h5M4.8 9A7.8 7.8 0 1 1 4.5 14",
            Self::Reveal => "M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
            Self::Solution => "M4 4h16v16H4zM8 12.5l3 3 5-6.5",
        }
    }
}
