//! The ways in which a game comes on screen. None of them discards the game that was there.

use leptos::prelude::*;
use nonet_engine::{Grid, Layout, Level, Puzzle, Rules, generate_with_singles};
use nonet_game::protocol::{Job, Reply, Request};
use nonet_game::save::Unreadable;
use nonet_game::{Game, GameId, Intent, Origin, Play, Setup, Status, read_link, refusal};

use crate::adapters::{calendar_now, entropy, steady_now};
use crate::app::{App, Services};

const FIRST_LEVEL: Level = Level::Easy;

impl App {
    /// Opens the linked puzzle, now and whenever the link changes. Failing that, the page starts with the last
    /// game played, or else a new one.
    pub fn follow_links(self) {
        let fragment = self.services().host.fragment.clone();
        Effect::new(move || {
            let link = read_link(&fragment.read());
            self.spawn(async move |services| {
                if self.current_key().is_none() {
                    services.library.connect().await;
                }
                match link {
                    Some(Ok(givens)) => self.open_link(services, givens).await,
                    Some(Err(fault)) => self.notify(fault),
                    None => {}
                }
                if self.current_key().is_none()
                    && let Some(key) = services.library.current().await
                    && let Some(game) = self.load(services, key).await
                    && self.current_key().is_none()
                {
                    self.open(services, game);
                }
                if self.current_key().is_none() {
                    self.first_game(services);
                }
            });
        });
    }

    /// Made on the page, so that it waits for no second download.
    fn first_game(self, services: &Services) {
        let puzzle = generate_with_singles(&Layout::classic(), FIRST_LEVEL, entropy());
        let puzzle = puzzle.expect("the classic grid has puzzles of every level");
        self.begin(services, Rules::classic(), puzzle, FIRST_LEVEL, Origin::Generated);
    }

    /// A link that was opened before leads back to the same game, an unfinished one if there is one.
    async fn open_link(self, services: &Services, givens: Grid) {
        let is_latest = services.game_ticket.take();
        self.change_overlay(&mut |overlay| (overlay.notice, overlay.generating) = (None, None));
        let earlier = services.library.list(&|game| *game.setup.puzzle.givens() == givens).await;
        if let Some(earlier) = earlier.iter().find(|game| game.status != Status::Won).or(earlier.first())
            && let Some(game) = self.load(services, earlier.setup.id.as_number()).await
        {
            if is_latest() {
                self.open(services, game);
            }
            return;
        }
        self.begin_from_worker(services, Job::Open(givens), Origin::Link, &is_latest).await;
    }

    pub fn new_game(self, level: Level) {
        let services = self.services();
        if let Some(puzzle) = services.stock.take(level) {
            services.game_ticket.void();
            return self.begin(&services, Rules::classic(), puzzle, level, Origin::Generated);
        }
        self.change_overlay(&mut |overlay| overlay.generating = Some(level));
        self.spawn(async move |services| {
            let is_latest = services.game_ticket.take();
            let job = Job::Generate { level, seed: entropy() };
            self.begin_from_worker(services, job, Origin::Generated, &is_latest).await;
            if is_latest() {
                self.change_overlay(&mut |overlay| overlay.generating = None);
            }
        });
    }

    async fn begin_from_worker(
        self,
        services: &Services,
        job: Job,
        origin: Origin,
        is_wanted: &dyn Fn() -> bool,
    ) {
        let request = Request { rules: Rules::classic(), job };
        match self.ask(services, &request, is_wanted).await {
            Some(Reply::Puzzle { puzzle, level }) => {
                self.begin(services, request.rules, puzzle, level, origin)
            }
            Some(Reply::NoPuzzle(error)) => self.notify(refusal(&error)),
            Some(_) => self.notify("notice-no-puzzle".into()),
            None => {}
        }
    }

    pub fn resume(self, id: GameId) {
        self.spawn(async move |services| {
            let is_latest = services.game_ticket.take();
            if let Some(game) = self.load(services, id.as_number()).await.filter(|_| is_latest()) {
                self.open(services, game);
            }
        });
    }

    pub fn play_again(self) {
        if let Some(Setup { rules, puzzle, level, origin, .. }) =
            self.peek(|play| play.game().setup().clone())
        {
            self.begin(&self.services(), rules, puzzle, level, origin);
        }
    }

    /// A save that cannot be read is reported and left as it is.
    async fn load(self, services: &Services, key: f64) -> Option<Game> {
        match services.library.load(key).await {
            Ok(game) => return Some(game),
            Err(Unreadable::Damaged) => self.notify("notice-damaged".into()),
            Err(Unreadable::Newer) => self.notify("notice-newer".into()),
        }
        None
    }

    fn begin(self, services: &Services, rules: Rules, puzzle: Puzzle, level: Level, origin: Origin) {
        let setup =
            Setup { id: GameId::new(entropy()), origin, level, rules, puzzle, created: calendar_now() };
        self.open(services, Game::new(setup).expect("the engine's puzzles fit their rules"));
    }

    fn open(self, services: &Services, game: Game) {
        self.change_play(&mut |leaving| {
            leaving.handle(Intent::CloseHint, steady_now());
            leaving.handle(Intent::Hidden(true), steady_now());
            services.library.set_aside(leaving.game().clone());
        });
        services.hint_ticket.void();
        if self.current_key().is_none() && services.host.autofocus {
            self.focus.take();
        }
        let givens = *game.givens();
        let mut play = Play::new(game, entropy() as u32, steady_now());
        play.handle(Intent::Hidden(document().hidden()), steady_now());
        if self.play.try_update(|current| *current = Some(play)).is_some() {
            self.save();
            self.change_overlay(&mut |overlay| (overlay.sheet, overlay.generating) = (None, None));
            (services.host.on_game)(&givens);
            services.engine.warm_up();
            self.spawn(async |services| _ = services.wording.load_hints().await);
            self.restock_soon();
        }
    }
}
