//! Work on several threads, with the results taken in the order that it was begun.

use std::{
    collections::BTreeMap,
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, Scope},
};

type Numbered<T> = (usize, thread::Result<T>);

pub(super) struct Pool<'scope, 'env, T> {
    scope: &'scope Scope<'scope, 'env>,
    threads: usize,
    channel: (Sender<Numbered<T>>, Receiver<Numbered<T>>),
    /// Results that are ahead of their turn.
    early: BTreeMap<usize, T>,
    running: usize,
    taken: usize,
}

impl<'scope, 'env, T: Send + 'scope> Pool<'scope, 'env, T> {
    pub fn new(scope: &'scope Scope<'scope, 'env>, threads: usize) -> Self {
        Self {
            scope,
            threads,
            channel: mpsc::channel(),
            early: BTreeMap::new(),
            running: 0,
            taken: 0,
        }
    }

    pub fn begun(&self) -> usize {
        self.taken + self.early.len() + self.running
    }

    /// Early results take memory, so one slow job holds the others back in the end.
    pub fn has_room(&self) -> bool {
        self.running < self.threads && self.early.len() <= 2 * self.threads
    }

    pub fn spawn(&mut self, work: impl FnOnce() -> T + Send + 'scope) {
        let (number, sender) = (self.begun(), self.channel.0.clone());
        self.running += 1;
        // A panic travels with the results, or they would be awaited for ever.
        self.scope
            .spawn(move || sender.send((number, panic::catch_unwind(AssertUnwindSafe(work)))).ok());
    }

    /// Adds the result of work that had to stay on this thread.
    pub fn push(&mut self, result: T) {
        self.early.insert(self.begun(), result);
    }

    /// The next result, if it is in.
    pub fn take(&mut self) -> Option<T> {
        self.early.remove(&self.taken).inspect(|_| self.taken += 1)
    }

    /// Waits for any job to end. Gives `false` if none is running.
    pub fn wait(&mut self) -> bool {
        let Some(still_running) = self.running.checked_sub(1) else { return false };
        let (number, result) = self.channel.1.recv().expect("the pool holds a sender");
        self.early.insert(number, result.unwrap_or_else(|panic| panic::resume_unwind(panic)));
        self.running = still_running;
        true
    }
}
