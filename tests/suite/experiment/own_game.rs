use simulate::any_game::{Configurable, GameKind, StartingCash};
use simulate::experiment::{Experiment, Run, Variant};
use simulate::settings::{Fields, Preset};
use simulate::{Column, Counters, Game, Luck, Measure, Observer, Outcome, Seat, Set, Settings};

use super::refuses;
use crate::command::Folder;

/// Two players add a die and a bonus to their cash in turn, and the first to 100 wins.
struct Race<const EDITION: u8> {
    players: Vec<String>,
    cash: Vec<i64>,
    bonus: i64,
}

impl<const EDITION: u8> Game for Race<EDITION> {
    type Event = u8;

    fn name(&self) -> &str {
        Self::NAME
    }

    fn players(&self) -> &[String] {
        &self.players
    }

    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<u8>) -> Outcome {
        let (starter, mut cash, mut seat) = (luck.starter(2), self.cash.clone(), Seat::FIRST);
        for turn in 1..1_000 {
            let die = luck.roll(6);
            observer.observe(&die);
            cash[seat] += i64::from(die) + self.bonus;
            if cash[seat] >= 100 {
                return Outcome::new(starter, Set::of(seat), turn);
            }
            seat = seat.next(2);
        }
        Outcome::new(starter, Set::EMPTY, 1_000)
    }

    fn counters(&self) -> usize {
        1
    }

    fn count(&self, &die: &u8, counters: &mut Counters<'_>) {
        counters.add(0, u64::from(die == 6));
    }

    fn measures(&self) -> Vec<Measure> {
        vec![Measure::mean("sixes_rate", 0).in_money().described("Lucky money", "A dollar a six.")]
    }
}

impl<const EDITION: u8> Configurable for Race<EDITION> {
    const NAME: &'static str = "race";
    const TITLE: &'static str = "The Race";
    const VERSION: &'static str = if EDITION == 1 { "1" } else { "2" };
    const PRESETS: &'static [Preset] =
        &[Preset::new("race", "", "players = 2\ncash = 20\nbonus = -1\nslope = -0.5")];

    fn read(fields: &mut Fields) -> simulate::Result<Self> {
        fields.need("slope", |node| node.number(-1.0..=1.0))?;
        Ok(Self {
            players: fields.players(2, |index| format!("P{index}"))?,
            cash: fields
                .need("cash", |node| node.one_or_each(2, "seat", |it| it.integer(0..=99)))?,
            bonus: fields.need("bonus", |node| node.integer(-9..=9))?,
        })
    }

    fn starting_cash(&self) -> simulate::Result<StartingCash> {
        Ok(StartingCash::new(self.cash.clone(), 1, 99))
    }
}

fn race(settings: Settings) -> Experiment {
    Experiment::new(GameKind::of::<Race<1>>(), settings).games(2_000).seed(1)
}

#[test]
fn it_is_compared_and_balanced() {
    let table = |settings| race(settings).run().unwrap().table();
    assert_eq!(
        table(Settings::new().with("cash.2", 30)),
        table(Settings::new().with("cash", [20, 30]))
    );
    let compared = race(Settings::new()).compare([Variant::new().with("bonus", 1)]).run().unwrap();
    assert!(compared.summary().contains("bonus=1 makes a real difference: games are"));
    // Half a turn's move, which is 5.5 on average, makes up for going second.
    let cash =
        race(Settings::new().with("bonus", 2)).balance().run().unwrap().balanced_cash().remove(0);
    assert!(cash[0] == 20 && (22..=23).contains(&cash[1]), "{cash:?}");
}

#[test]
fn its_measure_is_shown_by_its_own_title_and_unit() {
    let findings = race(Settings::new()).run().unwrap();
    assert!(findings.summary().contains("Lucky money\n  all   $"), "{}", findings.summary());
    assert!(findings.report().contains("<h2>Lucky money</h2><p class=\"note\">A dollar a six."));
    let stuck = race(Settings::new().with("bonus", -9)).run().unwrap().summary();
    assert!(stuck.contains("Raise the limit.") && !stuck.contains("max_turns"), "{stuck}");
}

#[test]
fn fractions_and_negative_numbers_are_read_as_people_write_them() {
    for quarter in ["-0.25", "-25%", "-1/4", "\u{2212}.25"] {
        let file = Settings::parse("x", format!("slope = \"{quarter}\"")).unwrap();
        for settings in [Settings::new().set("slope", quarter), file] {
            assert!(race(settings).games(1).run().unwrap().summary().contains("slope=-0.25"));
        }
    }
    for wrong in ["2", "1/0", "nan", "half"] {
        refuses(
            race(Settings::new().set("slope", wrong)).run(),
            "slope: must be a number from -1 to 1",
        );
    }
    refuses(race(Settings::new().set("slope", "0,5")).run(), "takes one value, not 2");
    refuses(race(Settings::new().with("bonus", -10)).run(), "a whole number from -9 to 9");
    refuses(race(Settings::new().with("bonsu", 1)).run(), "did you mean \"bonus\"");
}

#[test]
fn its_events_are_its_story() {
    let mut story = Vec::new();
    race(Settings::new()).replay(0).unwrap().write_story(&mut story).unwrap();
    let story = String::from_utf8(story).unwrap();
    let dice: Vec<u8> = story.lines().skip(2).map_while(|line| line.parse::<u8>().ok()).collect();
    assert!(
        story.starts_with("The Race: game 0 of seed 1")
            && story.ends_with(" won.\n")
            && dice.len() > 30
    );
}

#[test]
fn with_no_kinds_listed_its_table_of_events_has_them_as_json() {
    let table = race(Settings::new()).games(1).events(&[]).unwrap();
    let Some(Column::Texts(values)) = table.column("value") else { panic!("{table:?}") };
    assert!(values.iter().all(|die| ("1"..="6").contains(&die.unwrap())) && table.rows() > 30);
}

#[test]
fn a_run_of_another_version_is_refused() {
    let (folder, findings) = (Folder::new(), race(Settings::new()).run().unwrap());
    let file = folder.path("x");
    findings.run().save(&file).unwrap();
    assert_eq!(
        Run::load(&file, &[GameKind::of::<Race<1>>()]).unwrap().findings().table(),
        findings.table()
    );
    refuses(Run::load(&file, &[GameKind::of::<Race<2>>()]), "of version \"1\" of race");
}
