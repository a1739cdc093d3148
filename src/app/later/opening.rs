//! The ways to a game that need the library, the solver or the worker.

use nonet_engine::link::LinkError;
use nonet_engine::words::Message;
use nonet_engine::{Digit, Grid, Layout, Rules, Snapshot, Variant};
use nonet_game::daily::Day;
use nonet_game::protocol::{Deal, Job, Reply};
use nonet_game::save::Unreadable;
use nonet_game::{Game, GameId, Kind, Origin, Status, Summary, playable};

use super::address;
use crate::adapters::{calendar_now, entropy, steady_now};
use crate::app::{App, Services};
use crate::opening::{FIRST_KIND, Opening, new_setup};

impl App {
    pub(super) async fn open_from_library(self, opening: Opening) {
        let services = &self.services();
        let number = services.opening_ticket.number();
        let lacks_game = || self.game_id().is_none() && services.opening_ticket.number() == number;
        let kind = match opening {
            Opening::Last(kind) => kind,
            Opening::New(kind) => {
                self.generate(services, kind).await;
                FIRST_KIND
            }
            Opening::Puzzle(text, variant) => {
                if let Some(read) = self.read_first(services, text).await {
                    let ruled = |snapshot: Snapshot| match variant {
                        Variant::Diagonal if snapshot.is_classic() => {
                            Snapshot { rules: Rules::diagonal().into(), ..snapshot }
                        }
                        _ => snapshot,
                    };
                    self.open_snapshot(services, read.map(ruled)).await;
                }
                FIRST_KIND
            }
            Opening::Address => {
                if let Some(link) = address::link() {
                    self.change_overlay(&mut |overlay| overlay.notice = None);
                    self.open_snapshot(services, link.map_err(LinkError::message)).await;
                }
                FIRST_KIND
            }
        };
        if lacks_game()
            && let Some(id) = services.library.current().await
        {
            self.open_saved(services, id, &lacks_game).await;
        }
        if lacks_game() && kind > FIRST_KIND {
            self.generate(services, kind).await;
        }
    }

    /// A plain line need not wait for the worker, which has the reader of every other form.
    async fn read_first(self, services: &Services, text: String) -> Option<Result<Snapshot, Message>> {
        if let Ok(givens) = Grid::from_line(&text, Digit::COUNT) {
            return Some(Ok(givens.into()));
        }
        let request = Job::Read { text, first: 0 };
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
        let ((layout, puzzle), snapshot) =
            match read.and_then(|snapshot| Ok((playable(&snapshot)?, snapshot))) {
                Ok(checked) => checked,
                Err(fault) => return self.notify(fault),
            };
        // A finished board would be a win that nobody played.
        let snapshot =
            if snapshot.grid().is_full() { snapshot.with_givens(snapshot.givens) } else { snapshot };
        let own_id = (!snapshot.is_untouched()).then(|| GameId::of_position(&snapshot));
        let listing = services.library.list(Some(GameId::range(puzzle.givens())), self.summary()).await;
        let mut earlier = listing.games;
        earlier.retain(|game| {
            game.setup.puzzle == puzzle
                && game.setup.rules == *snapshot.rules
                && own_id.is_none_or(|id| id == game.setup.id)
        });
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

    pub fn new_game(self, kind: Kind) {
        self.spawn(async move |services| self.generate(services, kind).await);
    }

    async fn generate(self, services: &Services, kind: Kind) {
        let is_latest = services.game_ticket.take();
        let reply = match services.stock.take(kind) {
            Some(deal) => Some(Reply::Deal(deal)),
            None => {
                self.change_overlay(&mut |overlay| overlay.generating = Some(kind));
                self.ask(services, &Job::Generate(kind, entropy()), &is_latest).await
            }
        };
        match reply {
            Some(Reply::Deal(deal)) => self.play_deal(services, *deal, Origin::Generated),
            Some(_) => self.notify("notice-no-puzzle".into()),
            None => {}
        }
        if is_latest() {
            self.change_overlay(&mut |overlay| overlay.generating = None);
        }
    }

    pub fn play_deal(self, services: &Services, Deal { rules, puzzle, level }: Deal, origin: Origin) {
        let layout = Layout::new(rules).expect("the generator's rules are sound");
        self.begin(services, layout.into(), puzzle, Some(level), origin);
    }

    /// If the player has met the puzzle through someone's link, that game becomes the daily.
    pub fn play_daily(self, deal: Deal, day: Day) {
        self.spawn(async move |services| {
            let is_latest = services.game_ticket.take();
            let earlier =
                services.library.list(Some(GameId::range(deal.puzzle.givens())), self.summary()).await.games;
            let is_it =
                |game: &&Summary| game.setup.puzzle == deal.puzzle && game.setup.origin == Origin::Link;
            match earlier.iter().find(is_it).map(|game| game.setup.id) {
                Some(id) if self.open_saved(services, id, &is_latest).await && self.game_id() == Some(id) => {
                    self.change_play(&mut |play| play.make_daily(day));
                    self.save();
                }
                _ if is_latest() => self.play_deal(services, deal, Origin::Daily(day)),
                _ => {}
            }
        });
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
