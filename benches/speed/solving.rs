//! The solvers, through `solve` and through the library, and `draw`.

use doukaku_oracle::{
    Dice, Input, Puzzle, Rooms, Solver,
    rooms::{Query, tree},
};

use crate::{
    hard_plans::hard_queries,
    inputs,
    measure::{Run, best, in_process},
};

fn library<P: Puzzle>(solver: &Solver<P>, text: &str) -> Run {
    in_process(|| {
        let (mut solve, mut input, mut answers) =
            ((solver.start)(), P::Input::default(), Vec::with_capacity(2 * text.len()));
        for line in text.lines() {
            input.read(line.as_bytes()).unwrap();
            solve(&input, &mut answers);
            answers.push(b'\n');
        }
        String::from_utf8(answers).unwrap()
    })
}

/// Times both interfaces. The peer answers the first `peer_lines`, and must agree on them.
fn compare<P: Puzzle>(
    solver: &Solver<P>,
    what: &str,
    text: &str,
    (name, command, peer_lines): (&str, &str, usize),
) {
    let start: String = text.split_inclusive('\n').take(peer_lines).collect();
    let peer = best(command, &start);
    let by_command = best(&format!("doukaku solve {} --solver {}", P::NAME, solver.name), text);
    let by_library = library(solver, text);
    assert!(by_command.stdout == by_library.stdout && by_command.stdout.starts_with(&peer.stdout));
    assert_eq!(peer.stdout.lines().count(), start.lines().count());

    let is_short = text.len() < 100 * text.lines().count();
    let size =
        |text: &str| if is_short { (text.lines().count(), "inputs") } else { (text.len(), "B") };
    let peer = Some((name, size(&start).0 as f64 / peer.seconds));
    by_command.report(&format!("`solve`, {}: {what}", solver.name), size(text), peer);
    by_library.report(&format!("library, {}: {what}", solver.name), size(text), peer);
}

pub fn rooms() {
    let python = |lines| ("plain Python", "python examples/rooms.py", lines);
    let (fast, plain) = (&Rooms::FAST, &Rooms::SPECIFICATION);
    compare(fast, "1 input", "N7N4E5/8\n", python(1));
    compare(fast, "100,000 of 1 to 20 steps", &inputs::rooms(100_000, 1..=20), python(100_000));
    compare(fast, "1,000,000 of 1 to 20 steps", &inputs::rooms(1_000_000, 1..=20), python(100_000));
    compare(fast, "100,000 of 300 steps", &inputs::rooms(100_000, 300..=300), python(1_000));
    compare(fast, "500 of 10,000 steps", &inputs::rooms(500, 10_000..=10_000), python(5));
    compare(plain, "10,000 of 1 to 20 steps", &inputs::rooms(10_000, 1..=20), python(10_000));
    compare(plain, "100 of 100 steps", &inputs::rooms(100, 100..=100), python(100));
    compare(plain, "10 of 1,000 steps", &inputs::rooms(10, 1_000..=1_000), python(10));

    // No peer reaches these sizes, so the check is that a neighbour names the room in return.
    let lawful = |what: &str, text: &str| {
        let run = best("doukaku solve rooms", text);
        assert_eq!(run.stdout.lines().count(), text.lines().count());
        for (query, answer) in
            text.lines().map(|line| Rooms::parse(line).unwrap()).zip(run.stdout.lines())
        {
            let other = Query::new(
                query.plan().clone(),
                answer.split(',').next().unwrap().parse().unwrap(),
            );
            assert!(tree::neighbours(&other.unwrap()).contains(&query.room()));
        }
        run.report(&format!("`solve`, tree: {what}"), (text.len(), "B"), None);
    };
    lawful("500 of 100,000 steps", &inputs::rooms(500, 100_000..=100_000));
    for (name, query) in hard_queries(100_000) {
        lawful(&format!("100,000 steps, {name}"), &query.to_string());
    }
    lawful(
        "10,000 steps, a cut that reaches room 1",
        &hard_queries(10_000).pop().unwrap().1.to_string(),
    );
}

pub fn dice() {
    let peer = ("a branch per roll", "self branch-per-roll", usize::MAX);
    let long = |lines, rolls| inputs::dice(lines, rolls..=rolls);
    compare(&Dice::FAST, "1,000,000 of 1 to 12 rolls", &inputs::dice(1_000_000, 1..=12), peer);
    compare(&Dice::FAST, "20 of 1,000,000 rolls", &long(20, 1_000_000), peer);
    compare(&Dice::FAST, "20 of 10,000,000 rolls", &long(20, 10_000_000), peer);
    compare(
        &Dice::SPECIFICATION,
        "1,000,000 of 1 to 12 rolls",
        &inputs::dice(1_000_000, 1..=12),
        peer,
    );
    compare(&Dice::SPECIFICATION, "2 of 10,000,000 rolls", &long(2, 10_000_000), peer);
}

pub fn draw() {
    let rooms = [10, 100, 1_000].map(|steps| ("rooms", steps, inputs::rooms(1, steps..=steps)));
    let dice =
        [10, 1_000_000, 10_000_000].map(|rolls| ("dice", rolls, inputs::dice(1, rolls..=rolls)));
    for (puzzle, steps, input) in rooms.into_iter().chain(dice) {
        let run = best(&format!("doukaku draw {puzzle} -"), &input);
        assert!(run.stdout.trim_end().ends_with("</svg>"));
        run.report(&format!("`draw {puzzle}`, length {steps}"), (steps, "steps"), None);
    }
}
