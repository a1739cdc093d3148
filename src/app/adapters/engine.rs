//! The worker's life cycle: started on demand, replaced when it dies or its job is no longer wanted.

use std::cell::{Cell, RefCell};

use js_sys::{Function, Promise, Uint8Array};
use nonet_game::protocol::{BUILD, OtherBuild, Reply, Request, seal, unseal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// What `js/connect.js` returns.
    #[derive(Clone, PartialEq)]
    type Port;

    #[wasm_bindgen(method)]
    fn ask(port: &Port, request: Uint8Array, trying: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    fn close(port: &Port);
}

pub enum Failure {
    /// The worker would not load, or crashed twice.
    Dead,
    /// The site was updated after this page loaded.
    OtherBuild,
    Unwanted,
}

pub struct Engine {
    connect: Function,
    port: RefCell<Option<Port>>,
    last_id: Cell<u32>,
    in_flight: Cell<u32>,
    trying: Closure<dyn Fn(String)>,
}

impl Engine {
    /// `trying` hears the message id of each technique that a slow hint tries.
    pub fn new(connect: Function, trying: impl Fn(String) + 'static) -> Self {
        let trying = Closure::new(trying);
        Self { connect, port: RefCell::new(None), last_id: Cell::new(0), in_flight: Cell::new(0), trying }
    }

    /// Starts loading, so that the first request need not wait.
    pub fn warm_up(&self) {
        self.port();
    }

    /// `is_wanted` is asked after every wait, so a stale reply never reaches the caller.
    pub async fn ask(&self, request: &Request, is_wanted: &dyn Fn() -> bool) -> Result<Reply, Failure> {
        self.in_flight.update(|count| count + 1);
        let reply = self.ask_in_background(request, is_wanted).await;
        self.in_flight.update(|count| count - 1);
        reply
    }

    /// The same for a job that nobody waits for, and so that gives [`Self::cancel`] no reason to stop the worker.
    pub async fn ask_in_background(
        &self,
        request: &Request,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Reply, Failure> {
        for _attempt in (0..2).take_while(|_| is_wanted()) {
            let port = self.port().ok_or(Failure::Dead)?;
            let id = self.last_id.get() + 1;
            self.last_id.set(id);
            let answer =
                JsFuture::from(port.ask(seal(id, request).as_slice().into(), self.trying.as_ref())).await;
            if !is_wanted() {
                break;
            }
            match answer.and_then(JsCast::dyn_into::<Uint8Array>).map(|bytes| unseal(&bytes.to_vec())) {
                Ok(Ok((answered, reply))) if answered == id => return Ok(reply),
                Ok(Err(OtherBuild)) => return Err(Failure::OtherBuild),
                _ if self.port.borrow().as_ref() == Some(&port) => self.stop(),
                _ => {}
            }
        }
        Err(if is_wanted() { Failure::Dead } else { Failure::Unwanted })
    }

    /// A worker cannot be interrupted, only replaced. Requests that are still wanted go to the new one.
    pub fn cancel(&self) {
        if self.in_flight.get() > 0 {
            self.stop();
            self.warm_up();
        }
    }

    pub fn stop(&self) {
        if let Some(port) = self.port.take() {
            port.close();
        }
    }

    fn port(&self) -> Option<Port> {
        let mut port = self.port.borrow_mut();
        if port.is_none() {
            *port = self.connect.call1(&JsValue::NULL, &BUILD.into()).ok().map(JsCast::unchecked_into);
        }
        port.clone()
    }
}
