//! The app as `<nonet-sudoku>`. `js/embed.js` defines the element, and passes on what happens to it as orders.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use js_sys::{Array, Object, Reflect};
use leptos::prelude::*;
use nonet_engine::words::{Argument, Message};
use nonet_engine::{Level, Variant, link};
use nonet_game::{Intent, Kind, Play, Setting, Status};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{Event, EventTarget, HtmlElement, MessageEvent};

use crate::adapters::{Engine, assets, report_panics, steady_now};
use crate::app::App;
use crate::later::follow;
use crate::opening::{FIRST_KIND, Opening};
use crate::preferences::Wording;
use crate::{Host, mount};

/// The name under which the last attributes that chose a game are stored, to tell when the site has changed them.
const ASKED_KIND: &str = "asked";
const CONTROLS: [&str; 2] = ["full", "minimal"];

#[wasm_bindgen]
extern "C" {
    /// One element's line to its app. It sends `message` events whose data is an order's name and arguments.
    #[derive(Clone)]
    #[wasm_bindgen(extends = EventTarget)]
    pub type Link;

    /// An attribute, trimmed, or nothing if it is empty.
    #[wasm_bindgen(method)]
    fn get(link: &Link, attribute: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn report(link: &Link, news: &str, state: &JsValue);
}

thread_local! {
    /// All boards on a page share one worker, which stops when the last of them goes.
    static ENGINE: RefCell<Weak<Engine>> = const { RefCell::new(Weak::new()) };
}

type Start = fn(HtmlElement, Link, String, Wording);

#[wasm_split(element, fallible)]
fn load() -> Result<Start, SplitLoaderError> {
    Ok(run)
}

pub fn start(root: HtmlElement, link: Link, storage_key: String, language: String, catalogue: &str) {
    report_panics();
    let wording = Wording::new(language, catalogue);
    let task: crate::app::Task = Box::pin(async move {
        match load().await {
            Ok(run) => run(root, link, storage_key, wording),
            Err(_) => link.report("failed", &JsValue::NULL),
        }
    });
    spawn_local(task);
}

fn run(root: HtmlElement, link: Link, storage_key: String, wording: Wording) {
    let engine = ENGINE.with_borrow_mut(|shared| {
        let engine = shared.upgrade().unwrap_or_default();
        *shared = Rc::downgrade(&engine);
        engine
    });
    let mounted = Rc::new(Cell::new(None));
    let (serving, removing) = (link.clone(), mounted.clone());
    let start = move |app: App| {
        report_changes(app, serving.clone());
        open_first(app, &serving);
        for name in ["controls", "theme", "lang"].into_iter().filter(|name| serving.get(name).is_some()) {
            adopt(app, &serving, name);
        }
        let target = serving.clone();
        let on_order = move |event: &Event| {
            let order: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
            obey(
                app,
                &serving,
                &order.get(0).as_string().unwrap_or_default(),
                [1, 2].map(|place| order.get(place).as_string()),
            );
        };
        crate::app::keep(vec![EventListener::new(&target, "message", on_order)]);
    };
    let host = Host { wording, storage_key, engine, owns_page: false };
    mounted.set(Some(mount(root, host, Box::new(start))));
    EventListener::once(&link, "close", move |_| drop(removing.take())).forget();
    link.report("listening", &JsValue::NULL);
}

fn obey(app: App, link: &Link, order: &str, arguments: [Option<String>; 2]) {
    match order {
        "state" => link.report("state", &state(app)),
        "shown" | "hidden" => app.change_overlay(&mut |overlay| overlay.is_off_screen = order == "hidden"),
        "leaving" => app.intend(Intent::Hidden(true)),
        _ => {
            app.change_overlay(&mut |overlay| overlay.notice = None);
            match order {
                "newGame" => {
                    let same = app.peek(|play| play.game().setup().kind()).flatten();
                    let same = same.or_else(|| asked_kind(app, link)).unwrap_or(FIRST_KIND);
                    kind(app, arguments, same).into_iter().for_each(|kind| app.open(Opening::New(kind)));
                }
                "openPuzzle" => open_puzzle(app, link, arguments[0].clone().unwrap_or_default()),
                attribute => adopt(app, link, attribute),
            }
        }
    }
}

/// The game that was here last time, unless the site has since asked for another.
fn open_first(app: App, link: &Link) {
    let before = app.services().shelf.get(ASKED_KIND);
    let kind = asked_kind(app, link).unwrap_or(FIRST_KIND);
    match link.get("puzzle") {
        Some(puzzle) => open_puzzle(app, link, puzzle),
        None if before.is_some_and(|before| before != name_of(link, kind)) => app.open(Opening::New(kind)),
        None => app.open(Opening::Last(kind)),
    }
}

fn open_puzzle(app: App, link: &Link, text: String) {
    let variant = link.get("variant").and_then(|id| Variant::from_id(&id));
    app.open(Opening::Puzzle(text, variant.unwrap_or(Variant::Classic)));
}

fn adopt(app: App, link: &Link, attribute: &str) {
    let value = link.get(attribute);
    let one_of = |choices: &[&'static str]| {
        let value = value.as_deref()?;
        let known = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(value));
        known.or_else(|| refuse(app, attribute, value, choices))
    };
    match (attribute, &value) {
        ("puzzle", Some(puzzle)) => open_puzzle(app, link, puzzle.clone()),
        ("puzzle" | "level" | "variant", _) => {
            asked_kind(app, link).into_iter().for_each(|kind| app.open(Opening::New(kind)))
        }
        // The element's style reads this one itself.
        ("controls", _) => _ = one_of(&CONTROLS),
        ("theme", _) => {
            let (themes, stored) = (Setting::Theme.choices(), app.services().shelf.get(Setting::Theme.id()));
            app.adopt(Setting::Theme, one_of(themes).or(stored.as_deref()).unwrap_or(themes[0]));
        }
        ("lang", _) => {
            if let Some(tag) = value.as_deref().filter(|tag| assets::closest_language(tag).is_none()) {
                let languages = assets::languages();
                refuse::<()>(
                    app,
                    attribute,
                    tag,
                    &languages.iter().step_by(2).map(String::as_str).collect::<Vec<_>>(),
                );
            }
            if let Some(language) =
                link.get("language").filter(|now| *now != app.wording.read_untracked().language)
            {
                app.adopt_language(language);
            }
        }
        _ => {}
    }
}

fn asked_kind(app: App, link: &Link) -> Option<Kind> {
    let asked = kind(app, [link.get("level"), link.get("variant")], FIRST_KIND)?;
    app.services().shelf.put(ASKED_KIND, &name_of(link, asked));
    Some(asked)
}

fn name_of(link: &Link, kind: Kind) -> String {
    [kind.variant.id(), kind.level.id(), link.get("puzzle").map_or("new", |_| "given")].join(" ")
}

/// What is not named is as in `usual`. A level that the variant lacks is reported, and the nearest is given.
fn kind(app: App, [level, variant]: [Option<String>; 2], usual: Kind) -> Option<Kind> {
    let named = |id: String| {
        Variant::from_id(&id).or_else(|| refuse(app, "variant", &id, &Variant::ALL.map(Variant::id)))
    };
    let variant = variant.map_or(Some(usual.variant), named)?;
    let Some(id) = level else { return Some(Kind::nearest(variant, usual.level)) };
    let level = Level::from_id(&id);
    if level.is_none_or(|level| !variant.levels().contains(&level)) {
        refuse::<()>(app, "level", &id, &Vec::from_iter(variant.levels().iter().map(|level| level.id())));
    }
    Some(Kind::nearest(variant, level?))
}

fn refuse<T>(app: App, attribute: &str, value: &str, choices: &[&str]) -> Option<T> {
    const MOST_QUOTED: usize = 40;
    let notice = Message::new("notice-attribute")
        .with("attribute", String::from(attribute))
        .with("value", value.chars().take(MOST_QUOTED).collect::<String>())
        .with("choices", Argument::any(choices.iter().map(|&choice| String::from(choice))));
    app.with_later(Box::new(move |_| app.notify(notice)));
    None
}

fn report_changes(app: App, link: Link) {
    let last = Cell::new(None);
    let read = |play: &Play| (play.game().setup().id, play.game().status(), play.game().board().clone());
    follow(
        move || app.play.read().as_ref().map(read),
        move |game| {
            let Some((id, status, _)) = game else { return };
            let is_same_game = last.replace(Some(id)) == Some(id);
            let state = state(app);
            link.report(if is_same_game { "move" } else { "ready" }, &state);
            if is_same_game && status == Status::Won {
                link.report("solved", &state);
            }
        },
    );
}

/// `NonetState` in `js/embed.d.ts`.
fn state(app: App) -> JsValue {
    let describe = |play: &Play| {
        let (game, state) = (play.game(), Object::new());
        let fields: [(&str, JsValue); 9] = [
            ("givens", game.givens().symbols().collect::<String>().into()),
            ("grid", game.grid().symbols().collect::<String>().into()),
            ("puzzle", link::write(&game.setup().snapshot()).into()),
            ("variant", game.setup().variant().id().into()),
            ("level", game.setup().level.map_or(JsValue::NULL, |level| level.id().into())),
            ("status", ["fresh", "playing", "solved", "shown"][game.status() as usize].into()),
            ("seconds", (play.millis(steady_now()) / 1000).into()),
            ("mistakes", (game.tally().mistakes as u32).into()),
            ("hints", (game.tally().hints as u32).into()),
        ];
        fields.iter().for_each(|(name, value)| _ = Reflect::set(&state, &(*name).into(), value));
        state.into()
    };
    app.peek(describe).unwrap_or(JsValue::NULL)
}
