//! One file or folder for each thing a player sees.

mod broken_link;
mod choice;
mod confirm;
mod confirm_buttons;
mod copy_button;
mod emblem;
mod game;
mod give_up;
mod heading;
mod home;
mod home_button;
mod how_to_play;
mod icon;
mod join;
mod keyboard;
mod ladder;
mod language_button;
mod move_field;
mod move_list;
mod my_games;
mod notify_switch;
mod page_header;
mod qr_code;
mod room;
mod root;
mod sheets;
mod speed_choice;
mod study;
mod switch;

pub use root::Root;
