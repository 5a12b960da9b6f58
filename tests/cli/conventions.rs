//! What every command-line tool is expected to do.

use doukaku_oracle::{Dice, Rooms, families};

use crate::run::{Folder, run};

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["", "solve", "verify", "check", "call", "gen", "draw", "completions"] {
        assert!(
            run(&format!("doukaku {command} --help")).exits(0).stdout.contains("Example"),
            "{command}"
        );
    }
}

#[test]
fn the_help_and_the_manual_list_every_family() {
    let rooms = families::<Rooms>().into_iter().map(|family| family.name);
    let (help, manual) =
        (run("doukaku check --help").stdout, include_str!("../../docs/families.md"));
    for name in rooms.chain(families::<Dice>().into_iter().map(|family| family.name)) {
        assert!(
            help.contains(&format!("\n  {name} ")) && manual.contains(&format!("| `{name}` |")),
            "{name}"
        );
    }
}

#[test]
fn it_has_a_version_and_completions() {
    assert_eq!(
        run("doukaku --version").exits(0).stdout,
        concat!("doukaku ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("doukaku completions {shell}")).exits(0).stdout.contains("max-steps"));
    }
}

/// `script`, from util-linux, lends the command a terminal.
#[test]
#[ignore = "needs other programs"]
fn colour_and_progress_appear_on_a_terminal_unless_no_color_is_set() {
    let shown = |no_color: &str| {
        let folder = Folder::new();
        let mut command = folder
            .command("script -qec 'stty cols 80; doukaku verify dice --time 600ms' /dev/null");
        String::from_utf8(
            command.env("TERM", "xterm").env("NO_COLOR", no_color).output().unwrap().stdout,
        )
        .unwrap()
    };
    let (lively, plain) = (shown(""), shown("1"));
    assert!(lively.contains("\u{1b}[32m") && lively.contains('░'), "{lively}");
    assert!(plain.contains("dice: pass") && !plain.contains(['\u{1b}', '░']), "{plain}");
}
