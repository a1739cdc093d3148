//! Opening and closing sheets, and fetching what they show.

use nonet_game::protocol::{Job, Reply, Request};
use nonet_game::{Status, Summary};

use crate::app::{App, Services, Sheet};

impl App {
    pub fn show_sheet(self, sheet: Sheet) {
        self.change_overlay(&mut |overlay| (overlay.sheet, overlay.profile) = (Some(sheet), None));
        self.spawn(async move |services| match sheet {
            // The menu leads to the games, which are then ready.
            Sheet::Menu => self.list_games(services).await,
            Sheet::Needs => self.ask_for_profile(services).await,
            Sheet::NewGame => self.restock_soon(),
            Sheet::Games => {}
        });
    }

    /// Closing a sheet also withdraws what it asked of the worker.
    pub fn close_sheet(self) {
        let services = self.services();
        self.change_overlay(&mut |overlay| {
            let ticket = match (overlay.sheet.take(), overlay.generating.take()) {
                (_, Some(_)) => &services.game_ticket,
                (Some(Sheet::Needs), _) => &services.profile_ticket,
                _ => return,
            };
            ticket.void();
            services.engine.cancel();
        });
    }

    async fn list_games(self, services: &Services) {
        let is_other = |game: &Summary| {
            matches!(game.status, Status::Playing | Status::Shown)
                && Some(game.setup.id.as_number()) != self.current_key()
        };
        let mut games = services.library.list(&is_other).await;
        self.change_overlay(&mut |overlay| overlay.other_games = std::mem::take(&mut games));
    }

    async fn ask_for_profile(self, services: &Services) {
        let Some(setup) = self.peek(|play| play.game().setup().clone()) else { return };
        let request = Request { rules: setup.rules, job: Job::Profile(setup.puzzle.into()) };
        let is_latest = services.profile_ticket.take();
        match self.ask(services, &request, &is_latest).await {
            Some(Reply::Profile(profile)) => {
                let mut profile = Some(profile);
                self.change_overlay(&mut |overlay| overlay.profile = profile.take());
            }
            _ if is_latest() => self.close_sheet(),
            _ => {}
        }
    }
}
