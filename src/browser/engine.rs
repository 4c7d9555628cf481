//! Keeps a Web Worker running, and gets an answer or a reason out of it for every question.

use std::{cell::RefCell, rc::Rc, time::Duration};

use gloo_timers::callback::Timeout;
use sternhalma_ai::{Strength, Variant};
use sternhalma_client::{app::Device, play::EngineError};
use sternhalma_rules::Position;
use sternhalma_worker::{Answer, Question, Reply, VERSION};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker};

use super::{device::Browser, shell};

const ATTEMPTS: u8 = 3;
/// The worker and its weights take 15 s on a line of 300 kbit/s.
const PATIENCE_TO_LOAD: Duration = Duration::from_secs(45);
const PATIENCE_TO_ANSWER: Duration = Duration::from_secs(5);
/// A search on a budget of nodes does not look at the clock, so a slow or busy device takes longer over it. A
/// variant's net may have to be fetched first.
const LONG_PATIENCE: Duration = Duration::from_secs(30);

/// Starting another worker is quicker than waiting for a longer search to end.
const LONGEST_WAIT_MS: u32 = 250;

/// Takes the answer, or why there is none.
type Deliver = Box<dyn FnOnce(Result<Answer, EngineError>)>;

#[derive(Clone, Default)]
pub struct EngineClient(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    /// Loaded, and not searching. A searching worker cannot be interrupted, so questions wait here.
    is_free: bool,
    is_in_long_search: bool,
    /// Only the latest question is worth answering.
    wanted: Option<(Question, Deliver)>,
    failures: u8,
    watchdog: Option<Timeout>,
}

impl EngineClient {
    /// Starts loading the worker, so that the first question need not wait for it.
    pub fn warm_up(&self) {
        if self.0.borrow().failures == 0 {
            self.carry_on();
        }
    }

    /// Replaces any question still unanswered, whose `deliver` is then never called.
    pub fn ask(&self, question: Question, deliver: impl FnOnce(Result<Answer, EngineError>) + 'static) {
        let mut state = self.0.borrow_mut();
        state.wanted = Some((question, Box::new(deliver)));
        state.failures = 0;
        if state.is_in_long_search {
            state.end_worker();
        }
        drop(state);
        self.carry_on();
    }

    /// Ends the worker, and with it any search. The next question starts another.
    pub fn stop(&self) {
        let mut state = self.0.borrow_mut();
        state.wanted = None;
        state.end_worker();
    }

    fn carry_on(&self) {
        let step = self.next_step(&mut self.0.borrow_mut());
        if let Err(cause) = step {
            self.fail(cause);
        }
    }

    fn next_step(&self, state: &mut State) -> Result<(), EngineError> {
        match (&state.worker, &state.wanted) {
            (None, _) => {
                state.worker = Some(self.spawn().ok_or(EngineError::NotStarted)?);
                self.watch(state, PATIENCE_TO_LOAD, EngineError::SlowToLoad);
            }
            (Some(worker), Some((question, _))) if state.is_free => {
                let text = serde_json::to_string(question).expect("a question is plain data");
                worker.post_message(&text.into()).map_err(|_| EngineError::Unreachable)?;
                let is_long = question.nodes.or(question.analyse_ms).is_some() || is_variant(question);
                let patience = if is_long { LONG_PATIENCE } else { PATIENCE_TO_ANSWER };
                state.is_in_long_search = question.analyse_ms.is_some_and(|ms| ms > LONGEST_WAIT_MS);
                self.watch(state, patience, EngineError::Silent);
            }
            _ => {}
        }
        Ok(())
    }

    fn spawn(&self) -> Option<Worker> {
        let worker = Worker::new(&shell::worker_address()).ok()?;
        let client = self.clone();
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| client.receive(&event));
        let client = self.clone();
        let on_error = Closure::<dyn Fn(Event)>::new(move |_| client.fail(EngineError::Crashed));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        Some(worker)
    }

    fn watch(&self, state: &mut State, patience: Duration, cause: EngineError) {
        let client = self.clone();
        state.is_free = false;
        state.watchdog = Some(Timeout::new(patience.as_millis() as u32, move || client.fail(cause)));
    }

    fn receive(&self, event: &MessageEvent) {
        let answer = match serde_json::from_str(&event.data().as_string().unwrap_or_default()).ok() {
            Some(Reply::Ready { version: VERSION }) => None,
            Some(Reply::Answer(answer)) => Some(answer),
            Some(Reply::Failed(cause)) => {
                // Its words are for a programmer, and in English.
                web_sys::console::error_1(&cause.into());
                return self.fail(EngineError::Refused);
            }
            Some(Reply::NoWeights) => return self.fail(EngineError::Crashed),
            Some(Reply::Ready { .. }) | None => return self.fail(EngineError::SiteChanged),
        };
        let mut state = self.0.borrow_mut();
        state.watchdog = None;
        (state.is_free, state.is_in_long_search) = (true, false);
        let answered =
            answer.and_then(|answer| Some((state.wanted.take_if(|(asked, _)| asked.id == answer.id)?, answer)));
        drop(state);
        match answered {
            Some(((_, deliver), answer)) => deliver(Ok(answer)),
            None => self.carry_on(),
        }
    }

    /// Ends the worker, then tries a new one or gives up on the question.
    fn fail(&self, cause: EngineError) {
        let mut state = self.0.borrow_mut();
        state.end_worker();
        state.failures = state.failures.saturating_add(1);
        let is_hopeless = state.failures >= ATTEMPTS;
        let abandoned = state.wanted.take_if(|_| is_hopeless);
        let is_still_wanted = state.wanted.is_some();
        drop(state);
        if let Some((_, deliver)) = abandoned {
            deliver(Err(cause));
        } else if is_still_wanted {
            self.carry_on();
        }
    }
}

fn is_variant(question: &Question) -> bool {
    question.position().is_ok_and(|position| Variant::nearest(position.setup()) != Variant::Standard)
}

/// Asks `level` for its move, on its own budget.
pub fn question(id: u32, position: &Position, level: Strength) -> Question {
    Question { level: level.to_string(), seed: Browser::new().seed(), ..Question::about(id, position) }
}

impl State {
    fn end_worker(&mut self) {
        (self.watchdog, self.is_in_long_search) = (None, false);
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
