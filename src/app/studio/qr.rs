//! QR codes, as one SVG path.

use leptos::prelude::*;
use qrcode::{Color, QrCode};

use crate::screen::parts::nothing;

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

/// Encoding takes far longer than drawing, so a screen with many codes keeps these.
#[derive(Clone, PartialEq)]
pub struct Qr {
    side: usize,
    path: String,
}

impl Qr {
    /// None if the text is too long for a code.
    pub fn new(text: &str) -> Option<Self> {
        let code = QrCode::new(text).ok()?;
        let mut path = String::new();
        for (y, row) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
            let mut x = QUIET_ZONE;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Color::Dark {
                    path.push_str(&format!("M{x} {y}h{}v1H{x}z", run.len()));
                }
                x += run.len();
            }
        }
        Some(Self { side: code.width() + 2 * QUIET_ZONE, path })
    }

    pub fn view(&self) -> AnyView {
        let (bounds, path) = (format!("0 0 {0} {0}", self.side), self.path.clone());
        view! { <svg class="qr" viewBox=bounds aria-hidden="true"><path d=path /></svg> }.into_any()
    }
}

/// Dark on white in every theme. A screen reader skips it, so the caller names it.
pub fn qr(text: &str) -> AnyView {
    Qr::new(text).as_ref().map_or_else(nothing, Qr::view)
}
