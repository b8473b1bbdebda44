//! Any text like a room's is refused, or is hands that can be audited and booked.

#![no_main]

mod histories;

libfuzzer_sys::fuzz_target!(|text: &str| histories::exercise(text));
