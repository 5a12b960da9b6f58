//! A dice program that behaves as a script says, on a clock of its own.

use std::{
    cell::{Cell, RefCell},
    num::NonZeroUsize,
    time::Duration,
};

use crate::{
    Dice, Error, Options, Report, Verdict,
    cli::program::{
        judge,
        launch::{Delivery, Ending, Launcher, Request, Transcript},
    },
    judge::subject::Clock,
};

thread_local! {
    static CLOCK: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub const TIMEOUT: Duration = Duration::from_secs(5);
pub const FOR_EVER: f64 = 1e6;

/// Where a program is when it reads a line.
pub struct Line<'a> {
    pub input: &'a str,
    /// The inputs that this process has read before.
    pub earlier: &'a [&'a str],
    pub later: &'a [&'a str],
    /// How many processes came before this one.
    pub run: usize,
}

/// What a program does with a line.
pub enum Act {
    Right,
    /// Right, after this many more seconds.
    Slow(f64),
    Print(&'static str),
    Crash,
    Exit,
}

/// How much of its input a program waits for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reads {
    EachLine,
    OneLine,
    /// All of it, before it acts on any.
    Everything,
}

pub struct Script<'a> {
    pub act: &'a dyn Fn(&Line) -> Act,
    /// The seconds that each start takes, by its number.
    pub startup: &'a dyn Fn(usize) -> f64,
    pub seconds_per_input: f64,
    pub flushes: bool,
    pub reads: Reads,
    /// What it does after the last line.
    pub at_end: &'a dyn Fn(&[&str]) -> Act,
    pub delivery: Option<Delivery>,
    pub options: Options,
}

impl Default for Script<'_> {
    fn default() -> Self {
        Self {
            act: &|_| Act::Right,
            startup: &|_| 0.02,
            seconds_per_input: 0.001,
            flushes: false,
            reads: Reads::EachLine,
            at_end: &|_| Act::Exit,
            delivery: None,
            options: Options { count: Some(500), ..Options::default() },
        }
    }
}

/// A judgement, with what the program saw of it.
pub struct Played {
    pub result: Result<Report, Error>,
    pub runs: Vec<Vec<String>>,
    pub seconds: f64,
}

struct Player<'a> {
    script: &'a Script<'a>,
    runs: RefCell<Vec<Vec<String>>>,
}

impl Script<'_> {
    pub fn play(&self) -> Played {
        let player = Player { script: self, runs: RefCell::default() };
        CLOCK.take();
        let result = judge::<Dice>(
            &Options { jobs: NonZeroUsize::MIN, ..self.options.clone() },
            &player,
            TIMEOUT,
            &mut (),
        );
        Played { result, runs: player.runs.into_inner(), seconds: CLOCK.get().as_secs_f64() }
    }

    pub fn report(&self) -> Report {
        self.play().result.unwrap()
    }

    #[track_caller]
    pub fn passes(&self) -> Report {
        let report = self.report();
        assert_eq!(report.verdict, Verdict::Pass, "{report}");
        report
    }

    /// The report of a program that was too slow to have a verdict.
    #[track_caller]
    pub fn is_too_slow(&self) -> Report {
        let report = self.report();
        assert!(report.failure.is_none() && report.too_slow.is_some(), "{report}");
        report
    }

    #[track_caller]
    pub fn fails(&self, verdict: Verdict, inputs: &[&str]) -> Report {
        let report = self.report();
        assert_eq!(report.verdict, verdict, "{report}");
        assert_eq!(report.failure.as_ref().unwrap().inputs, inputs, "{report}");
        report
    }

    /// When each piece of output appears, and when and how the process would end.
    fn timeline(
        &self,
        inputs: &[&str],
        run: usize,
        holds_open: bool,
    ) -> (Vec<(f64, String)>, f64, Ending) {
        let (mut now, mut output) = ((self.startup)(run), Vec::new());
        let awaiting_the_end = if holds_open { FOR_EVER } else { 0.0 };
        for index in 0..=inputs.len() {
            let (earlier, input) = (&inputs[..index], inputs.get(index));
            if self.reads == Reads::Everything || (input.is_none() && self.reads == Reads::EachLine)
            {
                now += awaiting_the_end;
            }
            let act = match input {
                Some(input) => {
                    (self.act)(&Line { input, earlier, later: &inputs[index + 1..], run })
                }
                None => (self.at_end)(inputs),
            };
            now += input.map_or(0.0, |_| self.seconds_per_input);
            let text = match act {
                Act::Right => input.map(|input| right(input)),
                Act::Slow(seconds) => {
                    now += seconds;
                    input.map(|input| right(input))
                }
                Act::Print(text) => Some(text.to_owned()),
                Act::Crash => {
                    output.retain(|_| self.flushes);
                    return (output, now, Ending::Crashed("exit status: 1".to_owned()));
                }
                Act::Exit => break,
            };
            output.extend(text.map(|text| (now, text + "\n")));
        }
        output.iter_mut().filter(|_| !self.flushes).for_each(|(time, _)| *time = now);
        (output, now, Ending::Finished)
    }
}

pub fn right(input: &str) -> String {
    crate::dice::solve(input).unwrap()
}

/// `act` on the lines that `is_hit` picks, and right on the rest.
pub fn when(is_hit: impl Fn(&Line) -> bool, act: fn() -> Act) -> impl Fn(&Line) -> Act {
    move |line| if is_hit(line) { act() } else { Act::Right }
}

pub fn wrong() -> Act {
    Act::Print("7")
}

pub fn hang() -> Act {
    Act::Slow(FOR_EVER)
}

impl Launcher for Player<'_> {
    fn launch(&self, requests: &[Request]) -> Result<Vec<Transcript>, Error> {
        Ok(requests.iter().map(|request| self.run(request)).collect())
    }

    fn delivery(&self) -> Option<Delivery> {
        self.script.delivery
    }

    fn where_the_input_is(&self) -> Option<&'static str> {
        Some("it must read standard input")
    }

    fn clock(&self) -> Clock {
        || CLOCK.get()
    }
}

impl Player<'_> {
    fn run(&self, request: &Request) -> Transcript {
        let (inputs, patience) = (request.inputs.lines().collect::<Vec<_>>(), request.patience);
        let run = self.runs.borrow().len();
        assert!(run < 20_000 && request.count == inputs.len());
        self.runs.borrow_mut().push(inputs.iter().map(ToString::to_string).collect());
        let (output, end, ending) = self.script.timeline(&inputs, run, patience.holds_input_open);

        let mut transcript =
            Transcript { ending, stderr: b"trace".into(), ..Transcript::default() };
        let mut allowed = patience.silence + patience.startup;
        for (time, text) in output.into_iter().chain([(end, String::new())]) {
            let silence = Duration::from_secs_f64(time) - transcript.elapsed;
            transcript.elapsed += silence.min(allowed);
            let is_first = transcript.stdout.is_empty();
            let longest = if is_first {
                &mut transcript.first_silence
            } else {
                &mut transcript.later_silence
            };
            *longest = silence.min(allowed).max(*longest);
            if silence > allowed {
                transcript.ending = Ending::Stalled(allowed);
                break;
            }
            transcript.stdout.extend(text.bytes());
            allowed = patience.silence;
        }
        CLOCK.set(CLOCK.get() + transcript.elapsed);
        transcript
    }
}
