//! The Web Worker: decode a question, ask the computer player, encode the reply.

mod nets;

use std::{error::Error, time::Duration};

use sternhalma_worker::{Question, Reply, VERSION};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        wasm_bindgen_futures::spawn_local(async move {
            post(&reply(&text).await.unwrap_or_else(|error| Reply::Failed(error.to_string())));
        });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Ready { version: VERSION });
}

async fn reply(text: &str) -> Result<Reply, Box<dyn Error>> {
    let question: Question = serde_json::from_str(text)?;
    let Some(net) = nets::net_for(question.position()?.setup(), &scope()).await else { return Ok(Reply::NoWeights) };
    let clock = scope().performance().ok_or("this browser gives workers no clock")?;
    let asked = clock.now();
    Ok(Reply::Answer(question.answer(net, &|| Duration::from_millis((clock.now() - asked) as u64))?))
}

fn post(reply: &Reply) {
    let text = serde_json::to_string(reply).expect("a reply is plain data");
    scope().post_message(&text.into()).expect("text can always be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
