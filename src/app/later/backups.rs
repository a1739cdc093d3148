//! Exporting and importing backups. Their code comes with the studio's.

use js_sys::{Date, Promise};
use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::backup::{Backup, Import, MOST_MEGABYTES, Refusal};
use nonet_game::{Course, Setting};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::File;

use crate::adapters::{download, entropy, steady_now, text_of};
use crate::app::{App, Services, Task};
use crate::preferences::{COURSE, LANGUAGE};

/// Games merged between one write and the next, during which the page does not respond.
const BATCH: usize = 100;

/// Tells the player what became of an import.
type Report = Box<dyn FnOnce(Vec<Message>)>;

pub struct Backups {
    pub export: fn(App) -> Task,
    pub import: fn(App, File, Report) -> Task,
}

#[wasm_split(studio, fallible)]
pub fn load_backups() -> Result<&'static Backups, SplitLoaderError> {
    Ok(&Backups {
        export: |app| Box::pin(async move { _ = export(app, &app.services()).await }),
        import: |app, file, tell| {
            Box::pin(async move {
                tell(import(app, &app.services(), file).await.unwrap_or_else(|why| vec![why.message()]))
            })
        },
    })
}

impl App {
    pub fn with_backups(self, task: impl FnOnce(&Backups) -> Task + 'static) {
        self.spawn(async move |_| match load_backups().await {
            Ok(backups) if self.is_mounted() => task(backups).await,
            _ => self.notify("notice-not-loaded".into()),
        });
    }
}

async fn export(app: App, services: &Services) -> Option<()> {
    let on_screen = app.peek(|play| play.game().clone())?;
    let (games, is_whole) = services.library.everything(&on_screen).await;
    let chosen = app.settings.try_get_untracked()?;
    let changed = Setting::ALL.into_iter().filter(|&setting| chosen.get(setting) != setting.choices()[0]);
    let settings = changed.map(|setting| (setting.id().into(), chosen.get(setting).into()));
    let others =
        [LANGUAGE, COURSE].into_iter().filter_map(|name| Some((name.into(), services.shelf.get(name)?)));
    let backup = Backup { settings: settings.chain(others).collect(), games: games.into_values().collect() };
    let now = Date::new_0();
    let name = format!("nonet-{}-{:02}-{:02}.json", now.get_full_year(), now.get_month() + 1, now.get_date());
    download(&name, "application/json", &backup.write())?;
    (!is_whole).then(|| app.notify("backup-partial".into()))
}

async fn import(app: App, services: &Services, file: File) -> Result<Vec<Message>, Refusal> {
    if file.size() > MOST_MEGABYTES as f64 * 1e6 {
        return Err(Refusal::TooLarge);
    }
    let backup = Backup::read(&text_of(&file).await.ok_or(Refusal::NotABackup)?)?;
    let Some(on_screen) = app.peek(|play| play.game().clone()) else { return Ok(Vec::new()) };
    let mut import = Import::new(services.library.everything(&on_screen).await.0);
    for batch in backup.games.chunks(BATCH) {
        let (games, records): (Vec<_>, Vec<_>) =
            batch.iter().filter_map(|game| import.merge(game, entropy() as u32)).unzip();
        if let Some(game) = games.iter().find(|game| Some(game.setup().id) == app.game_id()) {
            app.change_play(&mut |play| play.merge(game.log().to_vec(), steady_now()));
        }
        if !services.library.take_in(games, &records).await {
            app.change_overlay(&mut |overlay| overlay.warns_unsaved = true);
        }
        _ = JsFuture::from(Promise::new(&mut |resume, _| _ = window().set_timeout_with_callback(&resume)))
            .await;
    }
    for name in Setting::ALL.map(Setting::id).into_iter().chain([LANGUAGE]) {
        if let Some(choice) =
            backup.settings.get(name).filter(|_| app.is_mounted() && services.shelf.get(name).is_none())
        {
            app.choose(name, choice);
        }
    }
    if let Some(theirs) = backup.settings.get(COURSE) {
        let both = [&services.shelf.get(COURSE).unwrap_or_default(), " ", theirs].concat();
        services.shelf.put(COURSE, &Course::parse(&both).to_string());
    }
    Ok(import.report())
}
