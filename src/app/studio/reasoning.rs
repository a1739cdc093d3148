//! A step's reason, drawn and worded as a hint's is.

use leptos::prelude::*;
use nonet_engine::marks::Mark;
use nonet_engine::words::Message;
use nonet_engine::{Explanation, Frame};

use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::{group, heading, landmark, live, nothing, shown_if, span};
use crate::screen::words::prose;

#[derive(Clone, Copy)]
pub struct Reasoning {
    explanation: Signal<Option<Explanation>>,
    /// Which inference is on show, from 1. At 0 it is the whole step.
    inference: RwSignal<usize>,
}

impl Reasoning {
    pub fn new(explanation: Signal<Option<Explanation>>) -> Self {
        let inference = RwSignal::new(0);
        follow(move || explanation.get(), move |_| inference.set(0));
        Self { explanation, inference }
    }

    pub fn marks(self) -> Vec<Mark> {
        self.frame().map(|frame| frame.marks).unwrap_or_default()
    }

    pub fn view(self, app: App) -> AnyView {
        let count =
            move || self.explanation.read().as_ref().map_or(0, |explanation| explanation.why.len() - 1);
        let words = live(move || {
            let (Some(explanation), Some(frame)) = (&*self.explanation.read(), self.frame()) else {
                return nothing();
            };
            let number = self.inference.get();
            let progress = Message::new("hint-inference").with("number", number).with("count", count());
            let title = vec![
                heading(app.text(explanation.name.clone())),
                shown_if(number > 0, || span("quiet", app.text(progress))),
            ];
            group("stack", vec![group("title", title), prose(app, &frame.sentences)])
        });
        let stepper = live(move || {
            let (number, count) = (self.inference.get(), count());
            let step = |label, to: usize| {
                Button::text("secondary", label, move |app: App| {
                    self.inference.set(to % (count + 1));
                    app.keep_focus(false);
                })
            };
            let back = shown_if(number > 0, || {
                step("hint-previous", number - 1).with_icon(Icon::BACK).unlabelled().view(app)
            });
            let forward =
                step(if number == 0 { "hint-step-through" } else { "hint-next" }, number + 1).view(app);
            shown_if(count > 0, || group("actions", vec![back, forward]))
        });
        group("reasoning stack", vec![landmark("", "status", None, vec![words]), stepper])
    }

    fn frame(self) -> Option<Frame> {
        self.explanation.read().as_ref()?.why.get(self.inference.get()).cloned()
    }
}
