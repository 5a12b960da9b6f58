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
        "whole-input" | "whole-input-strictly" => vec![io::read_to_string(io::stdin())?],
        "dies-on-the-second" => {
            let checked =
                io::stdin().lines().enumerate().inspect(|(index, _)| assert_eq!(*index, 0));
            checked.map(|(_, line)| line).collect::<Result<_, _>>()?
        }
        "broken" => return Err(io::Error::other("no module named dice")),
        "sleeps" => {
            fs::write(detail, process::id().to_string())?;
            hang()
        }
        _ => io::stdin().lines().collect::<Result<_, _>>()?,
    };
    match habit {
        "leaves-a-child" => {
            Command::new(env::current_exe()?).args(["sleeps", detail]).spawn()?;
            wait_until(|| fs::read(detail).is_ok_and(|id| !id.is_empty()));
        }
        "locks" => {
            fs::File::create_new("lock")?;
            thread::sleep(Duration::from_millis(10));
            fs::remove_file("lock")?;
        }
        // Of the first two batches, one takes the lock and waits, and the other then fails.
        "awaits-a-rival" if inputs.len() > 2 && !fs::exists("rival")? => {
            if fs::File::create_new("lock").is_err() {
                return fs::write("rival", "").and(Err(io::ErrorKind::AlreadyExists.into()));
            }
            wait_until(|| fs::exists("rival").is_ok_and(|exists| exists));
        }
        _ => {}
    }

    // Like most programs it does not flush, so a crash or a hang loses answers.
    let mut out = BufWriter::new(io::stdout());
    let mut kept_die = [1, 2, 3];
    for (index, input) in inputs.iter().enumerate() {
        let mut answer = solve(&mut [1, 2, 3], input);
        match habit {
            "mirrored" => answer = solve(&mut [1, 2, 4], input),
            "keeps-the-die" => answer = solve(&mut kept_die, input),
            "whole-input-strictly" => assert!(!input.trim().contains('\n')),
            "windows" => {
                answer = format!("{} {answer}\t\r", if index == 0 { "\u{feff}" } else { "" })
            }
            "noisy" => eprintln!("{}", "thinking ".repeat(20_000)),
            "escapes" => answer = format!("\u{1b}]0;title\u{7}\u{9b}2J{answer}"),
            "crashes" if input.contains("WSW") => {
                eprintln!("{}\u{1b}[31mcannot roll {input}", "trace\n".repeat(5_000));
                process::exit(3)
            }
            "counts-in-a-byte" if input.len() >= 256 => hang(),
            "floods" => loop {
                out.write_all(&[b'1'; 4096])?;
            },
            "dribbles" if input == "E" => loop {
                out.write_all(b".").and(out.flush())?;
                thread::sleep(Duration::from_millis(20));
            },
            "logs" => {
                writeln!(fs::File::options().create(true).append(true).open("log")?, "{input}")?
            }
            _ => {}
        }
        writeln!(out, "{answer}")?;
    }
    out.flush()
}

fn wait_until(is_so: impl Fn() -> bool) {
    while !is_so() {
        thread::sleep(Duration::from_millis(1));
    }
}
