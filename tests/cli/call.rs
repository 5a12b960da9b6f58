//! `doukaku call` and `check --call`: a function in a file, with no edit.

use std::fs;

use crate::run::{Folder, Outcome};

/// Sends the lines `N` and `EW` to `name`. `sibling` files are there to be imported.
fn call(interpreter: &str, file: &str, name: &str, source: &str) -> Outcome {
    let folder = Folder::new();
    fs::create_dir(folder.path("my work")).unwrap();
    for (file, source) in [
        (file, source),
        ("sibling.py", "def lower(s): return s.lower()"),
        ("sibling.rb", "def lower(s) = s.downcase"),
        ("sibling.cjs", "exports.lower = (s) => s.toLowerCase()"),
        ("broken.py", "1 / 0"),
        ("broken.rb", "1 / 0"),
        ("broken.cjs", "1n / 0n"),
    ] {
        fs::write(folder.path("my work").join(file), source).unwrap();
    }
    folder.feed(&format!("doukaku call '{name}' -- {interpreter} 'my work/{file}'"), "N\r\nEW")
}

/// Each case is a name, and a file in which that function turns its input to lower case.
fn assert_all_answer(interpreter: &str, file: &str, cases: &[(&str, &str)]) {
    for (name, source) in cases {
        let outcome = call(interpreter, file, name, source);
        assert_eq!((outcome.status, &*outcome.stdout), (0, "n\new\n"), "{source}\n{outcome:?}");
    }
}

#[test]
fn a_command_that_names_no_source_file_is_refused_with_what_to_do() {
    let folder = Folder::new();
    fs::write(folder.path("mine.rb"), "").unwrap();
    for start in ["doukaku call solve", "doukaku check dice --call solve"] {
        let run = |words| folder.run(&format!("{start} -- {words}"));
        run("perl mine.pl").refuses("ends in .py, .rb, .js, .cjs, .mjs; in another language");
        run("ruby mine.rb {}").refuses("the last word must be a file");
        run("ruby other.rb").refuses("there is no file other.rb");
        run("mine.rb").refuses("put the interpreter before the file: ruby mine.rb");
    }
    folder.run("doukaku call solve -- no-ruby mine.rb").refuses("could not run no-ruby");
}

#[test]
#[ignore = "needs other programs"]
fn python_files_need_no_edit() {
    let noisy = "\u{feff}import atexit, io, os, sys, threading, time
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')
def solve(s):
    print('debug')
    return s.lower()
print('ok'); os.write(1, b'ok'); os.system('echo ok; cat'); atexit.register(os._exit, 3)
threading.Thread(target=time.sleep, args=[99]).start()
if __name__ == '__main__': solve = None
assert not sys.argv[1:] and not open(0).read()
sys.exit(1)";
    let stateful = "from __future__ import annotations
import dataclasses, unittest
@dataclasses.dataclass
class Solver:
    seen: str = ''
    def solve(self, s):
        self.seen += s
        return self.seen.lower()
unittest.main()";
    let cases = [
        ("solve", noisy),
        ("Solver().solve", stateful),
        ("lower", "from sibling import lower\nassert lower('A') == 'b'"),
        ("solve", "async def solve(s): return s.lower() + '\\n'\nprint(input())"),
        ("lambda s: \"\".join(solve(s))", "def solve(s): return list(s.lower())"),
    ];
    assert_all_answer("python3", "mine.py", &cases);

    let pickles = "import pickle
class Text(str): pass
def solve(s): return pickle.loads(pickle.dumps(Text(s))).lower()";
    assert_all_answer("python3", "mine.v2.py", &[("solve", pickles)]);
}

#[test]
#[ignore = "needs other programs"]
fn a_python_file_in_a_package_imports_from_that_package() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("puzzles/dice")).unwrap();
    let source = "from ..text import lower
from puzzles.text import lower as same
import neighbour
def solve(s): return lower is same and lower(s)";
    for (file, source) in [
        ("__init__.py", ""),
        ("text.py", "def lower(s): return s.lower()"),
        ("dice/__init__.py", "from .mine import solve"),
        ("dice/neighbour.py", ""),
        ("dice/mine.py", source),
    ] {
        fs::write(folder.path("puzzles").join(file), source).unwrap();
    }
    fs::write(folder.path("tempfile.py"), "print('not the standard module')").unwrap();
    let outcome = folder.feed("doukaku call solve -- python3 puzzles/dice/mine.py", "N").exits(0);
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("n\n", ""));
}

#[test]
#[ignore = "needs other programs"]
fn python_coroutines_share_one_event_loop() {
    let source = "import asyncio
loops = set()
async def solve(s):
    loops.add(asyncio.get_running_loop())
    return len(loops)";
    assert_eq!(call("python3", "mine.py", "solve", source).exits(0).stdout, "1\n1\n");
}

#[test]
#[ignore = "needs other programs"]
fn ruby_files_need_no_edit() {
    let noisy = "\u{feff}def solve(s)
  p s
  s.downcase
end
puts 'ok'; STDOUT.puts 'ok'; system 'echo ok; cat'; at_exit { exit 3 }
def solve(s) = nil if $0 == __FILE__
ARGF.each_line { raise }
exit 1";
    let stateful = "require 'minitest/autorun'
class Solver
  def solve(s) = (@seen = \"#{@seen}#{s}\").downcase
end
describe(Solver) { it('fails') { flunk } }
return unless $PROGRAM_NAME == __FILE__";
    let refined = "module Lower\n refine(String) { def lower = downcase }\nend\nusing Lower
def solve(s) = s.lower";
    let cases = [
        ("solve", noisy),
        ("Solver.new.solve", stateful),
        ("solve", refined),
        ("method(:solve)", refined),
        ("SOLVERS[0]", "SOLVERS = [:downcase.to_proc]"),
        ("lower", "require_relative 'sibling'\nraise 'a test failed'"),
        ("solve", "# é\r\nTO = DATA.read\r\ndef solve(s) = s.tr('NEW', TO)\r\n__END__\r\nnew"),
        ("solve", "solve = ->(s) { s.downcase.to_sym }\nputs gets.chomp"),
        ("lambda { |s| solve(s).join }", "def solve(s) = s.downcase!.chars"),
    ];
    assert_all_answer("ruby", "mine.rb", &cases);
}

#[test]
#[ignore = "needs other programs"]
fn javascript_files_need_no_edit() {
    let noisy = "\u{feff}#!/usr/bin/env node
const fs = require('fs');
let solve = (s) => (console.log(s), s.toLowerCase());
fs.writeSync(1, 'ok'); require('child_process').execSync('echo ok; cat', { stdio: 'inherit' });
process.on('exit', () => { process.exitCode = 3 }); setInterval(() => {}, 1000);
if (require.main === module || fs.readFileSync(0).length) solve = null;
process.exit(1)";
    let stateful = "/* Strict. */ 'use strict'
class Solver { seen = ''; solve(s) { return isStrict() && (this.seen += s).toLowerCase() } }
function isStrict() { return this === undefined }
require('node:test')('fails', () => { throw 1 })";
    let scripts = [
        ("solve", noisy),
        ("new Solver().solve", stateful),
        ("lower", "const { lower } = require('./sibling.cjs'); require('assert')(false)"),
        ("solve", "var solve = (s) => typeof os === 'undefined' && s.toLowerCase()"),
        ("solve", "module.exports = { async solve(s) { return s.toLowerCase() } }"),
    ];
    assert_all_answer("node", "mine.js", &scripts);
    assert_all_answer("node", "mine.cjs", &scripts[2..3]);

    let unexported = "import { lower } from './sibling.cjs'; import { fileURLToPath } from 'url';
let solve = await Promise.resolve(lower);
if (process.argv[1] === fileURLToPath(import.meta.url)) solve = null;
throw new Error('a test failed')";
    let modules =
        [("solve", unexported), ("exports.default", "export default (s) => s.toLowerCase()")];
    assert_all_answer("node", "mine.mjs", &modules);
    assert_all_answer("node", "mine.js", &modules[..1]);
}

/// In each file, `fail` throws on line 2 when given `EW`, `print` returns nothing, `number`
/// returns 10 to the power of 5,000, and `lines` returns two lines.
const AWKWARD: [(&str, &str, &str); 3] = [
    (
        "python3",
        "mine.py",
        "def fail(s):\n    return {'N': 'n'}[s]
number, lines = lambda s: 10 ** 5000, lambda s: 'a\\nb'",
    ),
    (
        "ruby",
        "mine.rb",
        "def fail(s)\n  { 'N' => 'n' }.fetch(s)\nend
number, lines = ->(s) { 10**5000 }, ->(s) { \"a\\nb\" }",
    ),
    (
        "node",
        "mine.js",
        "function fail(s) {\n  return { N: 'n' }[s].trim() }
const print = console.log, number = () => 10n ** 5000n, lines = () => 'a\\nb'",
    ),
];

#[test]
#[ignore = "needs other programs"]
fn a_function_that_throws_keeps_its_earlier_answers_and_shows_where() {
    for (interpreter, file, source) in AWKWARD {
        let outcome = call(interpreter, file, "fail", source).exits(1);
        assert_eq!(outcome.stdout, "n\n");
        assert!(outcome.stderr.replace("\", line ", ":").contains(&format!("{file}:2")));
    }
}

#[test]
#[ignore = "needs other programs"]
fn any_result_is_one_line_and_none_is_an_error() {
    for (interpreter, file, source) in AWKWARD {
        let call = |name| call(interpreter, file, name, source);
        assert_eq!(call("number").exits(0).stdout, format!("1{}\n", "0".repeat(5000)).repeat(2));
        assert_eq!(call("lines").exits(0).stdout, "a\\nb\n".repeat(2));
        assert!(call("print").exits(1).stderr.contains("It must return its answer."));
    }
}

#[test]
#[ignore = "needs other programs"]
fn a_missing_function_or_a_broken_file_is_refused_with_the_cause() {
    for (interpreter, file, source) in AWKWARD {
        for name in ["solve", "Solver.solve", "a b("] {
            call(interpreter, file, name, source)
                .refuses(&format!("{file} has no function {name}"));
        }
        call(interpreter, file, "solve", "solve = = 1").refuses("SyntaxError");
    }
    call("ruby", "mine.rb", "method(:solve)", "").refuses("has no function method(:solve)");
}

/// Calls `solve` in a file whose first two lines define it and print `loading`. `rest` follows.
/// Given `EW`, the function prints `calling` with no line break, and throws.
fn call_with(file: &str, rest: &str) -> Outcome {
    let (interpreter, start) = match file.rsplit('.').next() {
        Some("py") => (
            "python3",
            "def solve(s): s == 'N' or print('calling', end=''); return {'N': 'n'}[s]
import os; print('loading'); os.system('echo loading >&2')",
        ),
        Some("rb") => (
            "ruby",
            "def solve(s) = (s == 'N' or print 'calling'; { 'N' => 'n' }.fetch(s))
puts 'loading'; system 'echo loading >&2'",
        ),
        _ => (
            "node",
            "function solve(s) { return s == 'N' ? 'n' : process.stdout.write('calling').a.b }
console.log('loading'); console.error('loading')",
        ),
    };
    call(interpreter, file, "solve", &format!("{start}\n{rest}"))
}

fn remarks(outcome: &Outcome) -> Vec<&str> {
    outcome.stderr.lines().filter_map(|line| line.strip_prefix("doukaku call: ")).collect()
}

#[test]
#[ignore = "needs other programs"]
fn a_file_that_cannot_load_a_module_is_refused_with_the_error_and_what_it_printed() {
    for (file, import, error) in [
        ("mine.py", "import absent", "No module named 'absent'"),
        ("mine.py", "from sibling import absent", "cannot import name 'absent'"),
        ("mine.py", "import broken", "ZeroDivisionError"),
        ("mine.rb", "require 'absent'", "cannot load such file -- absent"),
        ("mine.rb", "require_relative 'broken'", "ZeroDivisionError"),
        ("mine.js", "require('absent')", "Cannot find module 'absent'"),
        ("mine.js", "require('./broken.cjs')", "Division by zero"),
        ("mine.js", "import('absent').then(() => {})", "Cannot find package 'absent'"),
        ("mine.mjs", "await import('./broken.cjs')", "Division by zero"),
    ] {
        let outcome = call_with(file, import);
        assert!(outcome.stdout.is_empty() && remarks(&outcome).is_empty(), "{outcome:?}");
        assert!(outcome.stderr.starts_with("loading\nloading\n"), "{outcome:?}");
        outcome.refuses(error);
    }
    call_with("mine.mjs", "import 'absent'").refuses("Cannot find package 'absent'");
}

#[test]
#[ignore = "needs other programs"]
fn any_other_early_stop_is_named_in_one_short_line() {
    for (file, stop, words) in [
        ("mine.py", "assert False, 'x'", "at line 3 (AssertionError: x)"),
        ("mine.py", "raise SystemExit(0)", "at line 3 (SystemExit: 0)"),
        ("mine.py", "solve('EW')", "at line 3 (KeyError: 'EW')"),
        ("mine.py", "raise OSError('é\\ndoukaku call: ' * 99)", "at line 3 (OSError: é"),
        ("mine.rb", "exit", "at line 3 (SystemExit: exit)"),
        ("mine.rb", "solve('EW')", "at line 3 (KeyError: key not found"),
        ("mine.rb", "raise 'é' * 999 + \"\\ndoukaku call: \"", "at line 3 (RuntimeError: é"),
        ("mine.js", "process.exit(0)", "at line 3 (Error: process.exit was called)"),
        ("mine.js", "return", "(return at the top level)"),
        ("mine.js", "throw Error('é\\ndoukaku call: '.repeat(99))", "at line 3 (Error: é"),
        ("mine.js", "setTimeout(() => { throw Error('x') }, 20)", "at line 3 (Error: x)"),
        ("mine.js", "Promise.reject(Error('x'))", "at line 3 (Error: x)"),
        ("mine.mjs", "solve('EW')", "at line 3 (TypeError: "),
        ("mine.mjs", "await new Promise(() => {})", "(an awaited promise never settled)"),
    ] {
        let outcome = call_with(file, stop);
        let [remark] = remarks(&outcome)[..] else { panic!("{stop}\n{outcome:?}") };
        assert!(remark.starts_with(&format!("{file} stopped loading {words}")), "{remark}");
        assert!(remark.ends_with("), so what it had defined by then was judged"), "{remark}");
        assert!(outcome.stderr.lines().next().unwrap().chars().count() < 300, "{remark}");
        assert_eq!(outcome.stdout, "n\n");
    }
}

#[test]
#[ignore = "needs other programs"]
fn a_failure_shows_what_the_call_printed_and_not_what_loading_did() {
    for (file, rest) in [
        ("mine.py", ""),
        ("mine.py", "import sys; sys.stdout = open(1, 'w'); print('loading')"),
        ("mine.rb", ""),
        ("mine.js", "require('node:test')('loading', () => { throw 1 })"),
        ("mine.mjs", "setTimeout(console.log, 20, 'loading')"),
    ] {
        let stderr = call_with(file, rest).exits(1).stderr;
        assert!(stderr.starts_with("calling") && !stderr.contains("loading"), "{stderr}");
    }
}

#[test]
#[ignore = "needs other programs"]
fn what_would_crash_a_javascript_program_is_a_crash() {
    for (on_last_line, answers, error) in [
        ("Promise.reject(Error('stray'))", "n\n", "Error: stray"),
        ("setTimeout(() => { throw Error('late') }, 20)", "n\new\n", "Error: late"),
        ("await new Promise(() => {})", "n\n", "an awaited promise never settled"),
        ("console.log('x'.repeat(300000)); throw Error('cause')", "n\n", "x\nError: cause"),
    ] {
        let source = format!(
            "async function solve(s) {{ if (s == 'N') return 'n'; {on_last_line}; return 'ew' }}"
        );
        for file in ["mine.js", "mine.mjs"] {
            let outcome = call("node", file, "solve", &source).exits(1);
            assert_eq!(outcome.stdout, answers, "{source}");
            assert!(outcome.stderr.contains(error), "{source}");
        }
    }
}

#[test]
#[ignore = "needs other programs"]
fn check_judges_the_function_and_its_replay_line_works_afterwards() {
    let folder = Folder::new();
    fs::write(folder.path("mine.py"), "def solve(s): return '1' * (len(s) + 1)\nprint('ok')")
        .unwrap();
    let report = folder.run("doukaku check dice --call solve -- python3 mine.py").exits(1).stdout;
    let replay = report.lines().find_map(|line| line.trim().strip_prefix("replay")).unwrap();
    assert!(replay.ends_with("| doukaku call solve -- python3 mine.py"), "{report}");
    let replayed = folder.run(&format!("sh -c {}", shlex::try_quote(replay).unwrap()));
    assert_eq!(replayed.exits(0).stdout, "11\n");
}

#[test]
#[ignore = "needs other programs"]
fn a_report_says_how_to_join_a_list_and_where_loading_stopped() {
    let folder = Folder::new();
    fs::write(folder.path("mine.py"), "def solve(s): return [3 - int(s[-1])]\nassert False")
        .unwrap();
    let report = folder.run("doukaku check rooms --call solve -- python3 mine.py").exits(1).stdout;
    assert!(report.contains("join it") && report.contains("stopped loading at line 2"), "{report}");
    assert!(!report.contains("standard input"), "{report}");
}
