//! Any text after a heading of PHH is refused, or is hands that can be audited and booked.

#![no_main]

mod histories;

libfuzzer_sys::fuzz_target!(|text: &str| histories::exercise(&format!("[1]\n{text}")));
