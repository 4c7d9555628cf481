use leptos::prelude::*;

/// A drop-down list of values, each with the words to show for it.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
) -> impl IntoView {
    let draw = move |(index, (option, words)): (usize, (T, String))| {
        view! { <option value=index prop:selected=move || value.get() == option>{words}</option> }
    };
    let change = move |event| {
        let index: Option<usize> = event_target_value(&event).parse().ok();
        if let Some(option) = index.and_then(|index| Some(options.read_untracked().get(index)?.0)) {
            on_change.run(option);
        }
    };
    view! {
        <select aria-label=label on:change=change>
            {move || options.get().into_iter().enumerate().map(draw).collect_view()}
        </select>
    }
}
