use js_sys::{Date, JSON};

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    Date::now() as u64
}

/// Days since 1970, by the calendar on this device.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32
}

/// A moment in milliseconds since 1970, as people write it where this device is.
pub fn date_and_time(ms: u64) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(ms as f64).into()).to_locale_string("default", &style).into()
}
