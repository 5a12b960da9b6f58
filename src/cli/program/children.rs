//! The processes that are running, so that none outlives us.

use std::{
    collections::BTreeMap,
    io,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Running = BTreeMap<u32, Box<dyn ChildWrapper>>;

fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Child {
    pub id: u32,
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// Starts a process in a group of its own, unless it is no longer wanted.
pub fn spawn(mut command: Command, cancelled: &AtomicBool) -> io::Result<Option<Child>> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    // Held while spawning, so that whoever kills them all misses none.
    let mut running = running();
    if cancelled.load(Ordering::SeqCst) {
        return Ok(None);
    }
    let mut child = command.spawn()?;
    let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
    let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
        unreachable!("all three are piped")
    };
    let id = child.id();
    running.insert(id, child);
    Ok(Some(Child { id, stdin, stdout, stderr }))
}

/// Blocks until the process has exited, and leaves it to [`finish`] to collect.
#[cfg(unix)]
pub fn await_exit(id: u32) {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    let pid = Pid::from_raw(id.cast_signed()).expect("a child's id is positive");
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    rustix::io::retry_on_intr(|| waitid(WaitId::Pid(pid), options)).ok();
}

/// process-wrap cannot wait on one thread and kill on another, so this asks again and again.
#[cfg(not(unix))]
pub fn await_exit(id: u32) {
    while running().get_mut(&id).is_some_and(|child| matches!(child.try_wait(), Ok(None))) {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

/// Kills what is left of the process's group, and gives its exit status.
pub fn finish(id: u32) -> io::Result<ExitStatus> {
    let mut child = {
        let mut running = running();
        let mut child = running.remove(&id).expect("a child is finished once");
        kill(&mut child);
        child
    };
    child.wait()
}

pub fn kill_all() {
    running().values_mut().for_each(kill);
}

/// With a signal that cannot be ignored. It fails only if nothing is left to kill.
fn kill(child: &mut Box<dyn ChildWrapper>) {
    child.start_kill().ok();
}

/// Ctrl-C does not reach another process group, so we pass it on.
pub fn watch_over() -> Result<(), ctrlc::Error> {
    const INTERRUPTED: i32 = 130;
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
    ctrlc::set_handler(|| {
        // The lock is never released, so no thread starts a process or reports a killed one.
        let mut running = running();
        running.values_mut().for_each(kill);
        kill_orphans();
        std::process::exit(INTERRUPTED);
    })
}

/// Kills the descendants that left their process group. Linux makes them our children as their parents die.
pub fn kill_orphans() {
    #[cfg(target_os = "linux")]
    loop {
        use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
        let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let ids: String = threads
            .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        let orphans = ids.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?));
        let killed: Vec<Pid> =
            orphans.filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).collect();
        if killed.iter().filter(|&&pid| waitpid(Some(pid), WaitOptions::empty()).is_ok()).count()
            == 0
        {
            return;
        }
    }
}
