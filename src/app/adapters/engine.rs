//! The worker's life cycle: started on demand, replaced when it dies or its job is no longer wanted.

use std::cell::{Cell, RefCell};

use js_sys::{Promise, Uint8Array};
use nonet_game::protocol::{Job, Reply, decode, encode};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "#connect")]
extern "C" {
    #[derive(Clone, PartialEq)]
    type Port;

    fn connect() -> Port;

    #[wasm_bindgen(method)]
    fn ask(port: &Port, request: &[u8], trying: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    fn close(port: &Port);
}

pub enum Failure {
    /// The worker would not load, or crashed twice.
    Dead,
    Unwanted,
}

#[derive(Default)]
pub struct Engine {
    port: RefCell<Option<Port>>,
    in_flight: Cell<u32>,
}

impl Engine {
    /// Starts loading, so that the first request need not wait.
    pub fn warm_up(&self) {
        self.port();
    }

    /// `is_wanted` is asked after every wait, so a stale reply never reaches the caller. `trying` hears the
    /// message id of each technique that a slow hint tries.
    pub async fn ask(
        &self,
        request: &Job,
        is_wanted: &dyn Fn() -> bool,
        trying: Box<dyn Fn(String)>,
    ) -> Result<Reply, Failure> {
        self.in_flight.update(|count| count + 1);
        let reply = self.exchange(request, is_wanted, Closure::wrap(trying).as_ref()).await;
        self.in_flight.update(|count| count - 1);
        reply
    }

    /// The same for a job that nobody waits for, and so that gives [`Self::cancel`] no reason to stop the worker.
    pub async fn ask_in_background(&self, request: &Job, is_wanted: &dyn Fn() -> bool) -> Option<Reply> {
        self.exchange(request, is_wanted, &JsValue::UNDEFINED).await.ok()
    }

    /// A worker cannot be interrupted, only replaced. Requests that are still wanted go to the new one.
    pub fn cancel(&self) {
        if self.in_flight.get() > 0 {
            self.stop();
            self.warm_up();
        }
    }

    async fn exchange(
        &self,
        request: &Job,
        is_wanted: &dyn Fn() -> bool,
        trying: &JsValue,
    ) -> Result<Reply, Failure> {
        let mut deaths = 0;
        while deaths < 2 && is_wanted() {
            let port = self.port();
            let answer = JsFuture::from(port.ask(&encode(request), trying))
                .await
                .and_then(JsCast::dyn_into::<Uint8Array>);
            match answer.ok().and_then(|bytes| decode(&bytes.to_vec())) {
                Some(reply) if is_wanted() => return Ok(reply),
                None if self.port.borrow().as_ref() == Some(&port) => {
                    self.stop();
                    deaths += 1;
                }
                _ => {}
            }
        }
        Err(if is_wanted() { Failure::Dead } else { Failure::Unwanted })
    }

    fn stop(&self) {
        self.port.take().iter().for_each(Port::close);
    }

    fn port(&self) -> Port {
        self.port.borrow_mut().get_or_insert_with(connect).clone()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.stop();
    }
}
