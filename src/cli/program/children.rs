//! The processes that are running, so that none outlives us.

use std::{
    collections::BTreeMap,
    io,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Set to our process id, it marks all that descends from a judged program.
const MARK: &str = "DOUKAKU_JUDGE";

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

/// Starts a process in a group of its own.
pub fn spawn(mut command: Command) -> io::Result<Child> {
    command.env(MARK, std::process::id().to_string());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    // Held while spawning, so that whoever kills them all misses none.
    let mut running = running();
    let mut child = command.spawn()?;
    let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
    let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
        unreachable!("all three are piped")
    };
    let id = child.id();
    running.insert(id, child);
    Ok(Child { id, stdin, stdout, stderr })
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
    // The job itself would also wait for the child's children.
    let is_running =
        |job: &mut Box<dyn ChildWrapper>| matches!(job.inner_mut().try_wait(), Ok(None));
    while running().get_mut(&id).is_some_and(is_running) {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

/// Kills what is left of the process's group, and gives its exit status.
pub fn finish(id: u32) -> io::Result<ExitStatus> {
    stop(running().remove(&id).expect("a child is finished once"))
}

fn stop(mut child: Box<dyn ChildWrapper>) -> io::Result<ExitStatus> {
    // This fails only if nothing is left to kill.
    child.start_kill().ok();
    child.wait()
}

/// Signals do not reach another process group, so we end our children before we end.
pub fn kill_all() {
    let mut running = running();
    std::mem::take(&mut *running).into_values().for_each(|child| drop(stop(child)));
    kill_orphans();
    // The lock is never released, so no thread starts a process or reports a killed one.
    std::mem::forget(running);
}

/// Makes the descendants that lose their parent our own children, for [`kill_orphans`] to find.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
}

/// Kills the descendants that left their process group. Linux makes them our children as their
/// parents die. A child without the mark is not ours: a shell's `exec` hands such children down.
pub fn kill_orphans() {
    #[cfg(target_os = "linux")]
    loop {
        use std::fs;

        use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
        let mark = format!("{MARK}={}", std::process::id());
        let is_marked = |id: &&str| {
            let variables = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
            variables.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes())
        };
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let ids: String = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        let orphans = ids.split_whitespace().filter(is_marked);
        let killed = orphans
            .filter_map(|id| Pid::from_raw(id.parse().ok()?))
            .filter(|&pid| kill_process(pid, Signal::KILL).is_ok())
            .filter(|&pid| waitpid(Some(pid), WaitOptions::empty()).is_ok());
        if killed.count() == 0 {
            return;
        }
    }
}
