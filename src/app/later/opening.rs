//! The ways to a game that need the library, the solver or the worker.

use nonet_engine::link::LinkError;
use nonet_engine::words::Message;
use nonet_engine::{Digit, Grid, Layout, Level, Rules, Snapshot};
use nonet_game::protocol::{Job, Reply, Request};
use nonet_game::save::Unreadable;
use nonet_game::{Game, GameId, Origin, Status, Summary, playable};

use super::address;
use crate::adapters::{calendar_now, entropy, steady_now};
use crate::app::{App, Services};
use crate::opening::{FIRST_LEVEL, Opening, new_setup};

impl App {
    pub(super) async fn open_from_library(self, opening: Opening) {
        let services = &self.services();
        let level = match opening {
            Opening::Last(level) => level,
            Opening::New(level) => {
                self.generate(services, level).await;
                FIRST_LEVEL
            }
            Opening::Puzzle(text) => {
                if let Some(read) = self.read_first(services, text).await {
                    self.open_snapshot(services, read).await;
                }
                FIRST_LEVEL
            }
            Opening::Address => {
                if let Some(link) = address::link() {
                    self.change_overlay(&mut |overlay| overlay.notice = None);
                    self.open_snapshot(services, link.map_err(LinkError::message)).await;
                }
                FIRST_LEVEL
            }
        };
        if self.game_id().is_none()
            && let Some(id) = services.library.current().await
        {
            self.open_saved(services, id, &|| self.game_id().is_none()).await;
        }
        if self.game_id().is_none() && level > FIRST_LEVEL {
            self.generate(services, level).await;
        }
    }

    /// A plain line need not wait for the worker, which has the reader of every other form.
    async fn read_first(self, services: &Services, text: String) -> Option<Result<Snapshot, Message>> {
        if let Ok(givens) = Grid::from_line(&text, Digit::COUNT) {
            return Some(Ok(givens.into()));
        }
        let request = Request { rules: Rules::classic(), job: Job::Read { text, first: 0 } };
        let Reply::Reading(reading) = self.ask(services, &request, &services.game_ticket.take()).await?
        else {
            return None;
        };
        Some(reading.page.into_iter().next()?.map(|(snapshot, _)| snapshot))
    }

    pub fn play_snapshot(self, snapshot: Snapshot) {
        self.spawn(async move |services| self.open_snapshot(services, Ok(snapshot)).await);
    }

    /// A puzzle or position that was opened before leads back to the same game, an unfinished one if there is one.
    async fn open_snapshot(self, services: &Services, read: Result<Snapshot, Message>) {
        let is_latest = services.game_ticket.take();
        self.change_overlay(&mut |overlay| overlay.generating = None);
        let layout = Layout::classic();
        let (puzzle, snapshot) = match read.and_then(|snapshot| Ok((playable(&layout, &snapshot)?, snapshot)))
        {
            Ok(checked) => checked,
            Err(fault) => return self.notify(fault),
        };
        let own_id = (!snapshot.is_untouched()).then(|| GameId::of_position(&snapshot));
        let listing = services.library.list(Some(GameId::range(puzzle.givens())), self.summary()).await;
        let mut earlier = listing.games;
        earlier.retain(|game| game.setup.puzzle == puzzle && own_id.is_none_or(|id| id == game.setup.id));
        if let Some(earlier) = earlier.iter().find(|game| game.status != Status::Won).or(earlier.first())
            && self.open_saved(services, earlier.setup.id, &is_latest).await
        {
            return;
        }
        if is_latest() {
            let mut setup = new_setup(&layout, puzzle, None, Origin::Link);
            // The position's own id may belong to a save that cannot be read.
            setup.id = own_id.filter(|_| earlier.is_empty() && listing.unreadable == 0).unwrap_or(setup.id);
            self.put_on_screen(services, Game::on(layout.into(), setup));
            self.change_play(&mut |play| play.import(&snapshot, steady_now()));
        }
    }

    pub fn new_game(self, level: Level) {
        self.spawn(async move |services| self.generate(services, level).await);
    }

    async fn generate(self, services: &Services, level: Level) {
        let is_latest = services.game_ticket.take();
        let reply = match services.stock.take(level) {
            Some(puzzle) => Some(Reply::Puzzle(puzzle)),
            None => {
                self.change_overlay(&mut |overlay| overlay.generating = Some(level));
                let request =
                    Request { rules: Rules::classic(), job: Job::Generate { level, seed: entropy() } };
                self.ask(services, &request, &is_latest).await
            }
        };
        match reply {
            Some(Reply::Puzzle(puzzle)) => {
                self.begin(services, Layout::classic().into(), puzzle, Some(level), Origin::Generated)
            }
            Some(_) => self.notify("notice-no-puzzle".into()),
            None => {}
        }
        if is_latest() {
            self.change_overlay(&mut |overlay| overlay.generating = None);
        }
    }

    pub fn resume(self, id: GameId) {
        self.spawn(async move |services| {
            _ = self.open_saved(services, id, &services.game_ticket.take()).await
        });
    }

    /// Starts a won puzzle over as a game of its own, so that the win stays on record.
    pub fn play_again(self) {
        if let Some((layout, setup)) =
            self.peek(|play| (play.game().layout().clone(), play.game().setup().clone()))
        {
            self.begin(&self.services(), layout, setup.puzzle, setup.level, Origin::Again);
        }
    }

    /// Whether the save could be read. One that cannot is reported and left as it is.
    async fn open_saved(self, services: &Services, id: GameId, is_wanted: &dyn Fn() -> bool) -> bool {
        // The copy on screen may be ahead of the stored one.
        if self.game_id() == Some(id) {
            self.show_game();
            return true;
        }
        let loaded = services.library.load(id).await;
        let is_readable = loaded.is_ok();
        match loaded {
            Ok(game) if is_wanted() => self.put_on_screen(services, game),
            Ok(_) => {}
            Err(fault) => self.report(fault),
        }
        is_readable
    }

    pub(super) fn report(self, fault: Unreadable) {
        self.notify(match fault {
            Unreadable::Damaged => "notice-damaged".into(),
            Unreadable::Newer => "notice-newer".into(),
        });
    }

    pub fn summary(self) -> Option<Summary> {
        self.peek(|play| play.game().summary(calendar_now()))
    }
}
