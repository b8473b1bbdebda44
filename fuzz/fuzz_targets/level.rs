//! Any text is refused, or is a level that reads back equal and can be played.

#![no_main]

use pokercrush::crush::{Level, Setup, Turn};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(level) = text.parse::<Level>() else { return };
    assert_eq!(level.to_string().parse().as_ref(), Ok(&level));
    let mut game = Setup::on_level(level, None).unwrap().start(1);
    let swap = game.greedy().expect("a level starts with a legal swap");
    let turn = Turn::of(&game.before_move(), swap).unwrap();
    assert_eq!((game.play(swap), &game.any_grid()), (Ok(turn.points), turn.after()));
});
