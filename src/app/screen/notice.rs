use leptos::prelude::*;

use super::button::Button;
use super::icon::Icon;
use super::parts::{group, landmark, live, nothing, shown_if, span};
use super::{Part, slot};
use crate::app::App;
use crate::later::backups;

pub fn notice(app: App) -> AnyView {
    live(move || {
        let overlay = app.overlay.read();
        let warning = overlay.warns_unsaved.then(|| "notice-unsaved".into());
        let Some(notice) = overlay.notice.clone().or(warning) else { return nothing() };
        let dismiss = |app: App| {
            app.change_overlay(&mut |overlay| overlay.warns_unsaved &= overlay.notice.take().is_some());
        };
        let parts = vec![
            landmark("", "alert", None, vec![span("", app.text(notice))]),
            shown_if(overlay.notice.is_none(), || slot(app, Part::BackupOffer)),
            Button::icon(Icon::CLOSE, "notice-close", dismiss).view(app),
        ];
        group("notice", parts)
    })
}

pub fn backup_offer(app: App) -> AnyView {
    // The connection may be gone by the time the player takes up the offer.
    app.spawn(async |_| _ = backups::load_backups().await);
    Button::text("secondary", "notice-backup", |app: App| {
        app.with_backups(move |backups| (backups.export)(app))
    })
    .view(app)
}
