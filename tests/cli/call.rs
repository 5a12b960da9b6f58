//! `doukaku call` and `check --call`: a function in a file, with no edit.

use std::fs;

use crate::run::Folder;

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
