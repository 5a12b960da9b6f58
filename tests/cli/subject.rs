//! A dice solution that misbehaves as its first argument says. It uses the standard library alone.

use std::{
    env, fs,
    io::{self, BufWriter, Write},
    process::{self, Command},
    thread,
    time::Duration,
};

fn solve(die: &mut [u8; 3], rolls: &str) -> String {
    let mut tops = vec![b'0' + die[0]];
    for roll in rolls.bytes() {
        let [top, north, west] = *die;
        *die = match roll {
            b'N' => [7 - north, top, west],
            b'S' => [north, 7 - top, west],
            b'E' => [west, north, 7 - top],
            b'W' => [7 - west, north, top],
            _ => continue,
        };
        tops.push(b'0' + die[0]);
    }
    String::from_utf8(tops).unwrap()
}

fn hang() -> ! {
    // Not for ever, so that a failing test leaves nothing behind.
    thread::sleep(Duration::from_secs(60));
    process::exit(0)
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (habit, detail) = (arguments[0].as_str(), arguments.get(1).map_or("", String::as_str));
    let inputs: Vec<String> = match habit {
        "argument" => vec![detail.trim_start_matches("--input=").replace("WS", "W")],
        "both" => io::stdin().lines().chain([Ok(detail.to_owned())]).collect::<Result<_, _>>()?,
        "first-line" => io::stdin().lines().take(1).collect::<Result<_, _>>()?,
        "whole-input" => vec![io::read_to_string(io::stdin())?],
        "whole-input-strictly" => vec![io::read_to_string(io::stdin())?.trim().to_owned()],
        "silent" => Vec::new(),
        "starts-slowly" => {
            thread::sleep(Duration::from_millis(500));
            vec!["NESWNESWNESW".to_owned()]
        }
        "sleeps" => {
            fs::write(detail, process::id().to_string())?;
            hang()
        }
        _ => io::stdin().lines().collect::<Result<_, _>>()?,
    };
    if habit == "leaves-a-child" {
        Command::new(env::current_exe()?).args(["sleeps", detail]).spawn()?;
        while fs::read(detail).unwrap_or_default().is_empty() {
            thread::yield_now();
        }
    }

    // Like most programs it does not flush, so a crash or a hang loses answers.
    let mut out = BufWriter::new(io::stdout());
    let (mut kept_die, mut is_poisoned) = ([1, 2, 3], false);
    for (index, input) in inputs.iter().enumerate() {
        let mut answer = solve(&mut [1, 2, 3], input);
        // A fault that the first few batches do not meet.
        let is_trigger = input.len() < 7 && input.contains("WSW");
        match habit {
            "mirrored" => answer = solve(&mut [1, 2, 4], input),
            "keeps-the-die" => answer = solve(&mut kept_die, input),
            "whole-input-strictly" => assert!(!input.contains('\n')),
            "windows" => {
                answer = format!("{} {answer}\t\r", if index == 0 { "\u{feff}" } else { "" })
            }
            "noisy" => eprintln!("{}", "thinking ".repeat(20_000)),
            "escapes" => answer = format!("\u{1b}]0;title\u{7}\u{9b}2J{answer}"),
            "extra-line" if is_trigger => answer += "\n0",
            "skips" if is_trigger => continue,
            "crashes" if is_trigger => {
                eprintln!("{}\u{1b}[31mcannot roll {input}", "trace\n".repeat(5_000));
                process::exit(3)
            }
            "hangs" if is_trigger => hang(),
            "dawdles-or-hangs" if input.len() > 4 => hang(),
            "dawdles-or-hangs" => thread::sleep(Duration::from_millis(300)),
            "floods" => loop {
                out.write_all(&[b'1'; 4096])?;
            },
            "dribbles" => loop {
                out.write_all(b".").and(out.flush())?;
                thread::sleep(Duration::from_millis(20));
            },
            "crashes-later" if is_poisoned => process::exit(3),
            "hangs-later" if is_poisoned => hang(),
            "crashes-on-the-second" if index == 1 => {
                return out.flush().and(Err(io::ErrorKind::Other.into()));
            }
            "wrong-once" if is_trigger && fs::File::create_new(detail).is_ok() => answer.clear(),
            "hangs-once" if fs::File::create_new(detail).is_ok() => hang(),
            "plods" if is_trigger => answer.push('7'),
            "plods" => thread::sleep(Duration::from_millis(80)),
            "slow" => thread::sleep(Duration::from_millis(if index > 2 { 60 } else { 0 })),
            "slows-down" if input == "NE" => thread::sleep(Duration::from_millis(800)),
            "crashes-after-answering" if input == "EN" => {
                writeln!(out, "{answer}")?;
                return out.flush().and(Err(io::ErrorKind::Other.into()));
            }
            "slow-and-flushing" => {
                // Whenever it is stopped, a line is half written.
                write!(out, "{}", answer.remove(0)).and(out.flush())?;
                thread::sleep(Duration::from_millis(if index > 2 { 100 } else { 0 }));
            }
            "logs" => {
                writeln!(fs::File::options().create(true).append(true).open(detail)?, "{input}")?
            }
            _ => {}
        }
        is_poisoned |= is_trigger;
        writeln!(out, "{answer}")?;
    }
    out.flush()?;
    process::exit(i32::from(habit == "exits-with-1" || (habit == "crashes-at-exit" && is_poisoned)))
}
