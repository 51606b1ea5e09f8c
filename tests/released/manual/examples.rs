//! The examples of the latest release, unchanged but for the marks of their opening comments.

mod observer {
    include!("observer.rs");

    #[test]
    fn runs() {
        main().unwrap();
    }
}

#[path = "."]
mod published_opponent {
    include!("published_opponent.rs");

    #[test]
    fn runs() {
        main().unwrap();
    }
}

#[expect(dead_code, reason = "its `main` would read the arguments of the test")]
mod card_game {
    include!("card_game.rs");

    #[test]
    fn runs() {
        let program = Program::new("card_game", "1.0.0", [GameKind::of::<Snap>()]);
        let line = "compare snap --vs miss_chance=25% --games 1000 --quiet";
        assert_eq!(program.run(line.split(' ')), 0);
    }
}
