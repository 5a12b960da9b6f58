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
