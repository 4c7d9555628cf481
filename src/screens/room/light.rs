use sternhalma_client::room::Attendance;

/// The class of the dot that shows whether someone is there, if the seat has one.
pub const fn light_class(attendance: Attendance) -> &'static str {
    match attendance {
        Attendance::Online => "light online",
        Attendance::Away | Attendance::Lent => "light away",
        Attendance::Open => "light",
        _ => "",
    }
}
