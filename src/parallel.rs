//! The one way to split work over threads, report progress and cancel.
//!
//! Threads live for one call, because a global pool hangs in a forked child. The calling thread
//! works too, so a short job starts no thread, and it alone talks to the watcher.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

const POLL_INTERVAL: Duration = Duration::from_millis(40);

/// How far each thread may run ahead of the oldest unfinished block. This bounds memory.
const LEAD_PER_THREAD: usize = 32;

/// Told the fraction done and the job's note, now and then. Returns whether the job may go on.
pub type Watcher<'w> = &'w (dyn Fn(f64, &str) -> bool + Sync);

/// One long call: its thread count, its progress and its cancellation.
pub struct Job<'w> {
    threads: Option<usize>,
    cancelled: AtomicBool,
    fraction_done: AtomicU64,
    note: Mutex<String>,
    watch: Option<Watch<'w>>,
}

struct Watch<'w> {
    watcher: Watcher<'w>,
    caller: ThreadId,
    last_poll: Mutex<Instant>,
}

/// Locks `mutex`. A panic elsewhere is reported by its own thread, so poison is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cores() -> usize {
    // Asking the system reads files, which would show in a call of a few microseconds.
    static CORES: AtomicUsize = AtomicUsize::new(0);
    if CORES.load(Relaxed) == 0 {
        CORES.store(thread::available_parallelism().map_or(1, usize::from), Relaxed);
    }
    CORES.load(Relaxed)
}

impl<'w> Job<'w> {
    /// A job on `threads` threads, or on all cores, that nobody watches.
    pub fn new(threads: Option<usize>) -> Self {
        let (cancelled, fraction_done, note) = Default::default();
        Self { threads, cancelled, fraction_done, note, watch: None }
    }

    /// A job whose checkpoints call `watcher`, on this thread only.
    pub fn watched(threads: Option<usize>, watcher: Watcher<'w>) -> Self {
        let caller = thread::current().id();
        let watch = Watch { watcher, caller, last_poll: Mutex::new(Instant::now()) };
        Self { watch: Some(watch), ..Self::new(threads) }
    }

    /// The most threads that the job uses. Past a few a core, more only cost memory.
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(cores, |asked| asked.clamp(1, 4 * cores()))
    }

    /// Records the fraction of the job that is done.
    pub fn report(&self, fraction: f64) {
        self.fraction_done.store(fraction.to_bits(), Relaxed);
    }

    /// Sets the words that stand beside the progress.
    pub fn set_note(&self, note: String) {
        *lock(&self.note) = note;
    }

    /// The words that stand beside the progress.
    pub fn note(&self) -> String {
        lock(&self.note).clone()
    }

    /// Fails once the job is cancelled. Work calls this every few milliseconds, on any thread.
    pub fn checkpoint(&self) -> Result<()> {
        if let Some(watch) = &self.watch
            && thread::current().id() == watch.caller
            && lock(&watch.last_poll).elapsed() >= POLL_INTERVAL
            && !self.cancelled.load(Relaxed)
        {
            if !(watch.watcher)(f64::from_bits(self.fraction_done.load(Relaxed)), &self.note()) {
                self.cancelled.store(true, Relaxed);
            }
            *lock(&watch.last_poll) = Instant::now();
        }
        if self.cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Runs `work` on each block, and reports progress by blocks.
    pub fn for_each<B>(
        &self,
        blocks: impl ExactSizeIterator<Item = B> + Send,
        work: impl Fn(B) -> Result<()> + Sync,
    ) -> Result<()> {
        self.fold(blocks, || (), |(), block| work(block), |()| ())
    }

    /// [`Self::fold_quietly`], reporting progress by blocks.
    pub fn fold<B, S, T: Send>(
        &self,
        blocks: impl ExactSizeIterator<Item = B> + Send,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, B) -> Result<T> + Sync,
        mut merge: impl FnMut(T) + Send,
    ) -> Result<()> {
        let (total, mut merged) = (blocks.len() as f64, 0.0);
        self.fold_quietly(blocks, scratch, work, |result| {
            merge(result);
            merged += 1.0;
            self.report(merged / total);
        })
    }

    /// Runs `work` on each block, and hands the results to `merge` in block order, so the thread
    /// count changes neither a sum nor which error comes first. Each thread has one `scratch`.
    ///
    /// A block should be worth a thread's start (some 100 µs). One that takes more than a few
    /// milliseconds calls [`Self::checkpoint`] itself.
    pub fn fold_quietly<B, S, T: Send>(
        &self,
        blocks: impl ExactSizeIterator<Item = B> + Send,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, B) -> Result<T> + Sync,
        mut merge: impl FnMut(T) + Send,
    ) -> Result<()> {
        let threads = self.threads().min(blocks.len());
        if threads <= 1 {
            let mut scratch = scratch();
            for block in blocks {
                self.checkpoint()?;
                merge(work(&mut scratch, block)?);
            }
            return Ok(());
        }
        let line = Line {
            queue: Mutex::new(Queue {
                total: blocks.len(),
                blocks,
                started: 0,
                merged: 0,
                waiting: BTreeMap::new(),
                merge,
                failure: None,
            }),
            changed: Condvar::new(),
            lead: threads * LEAD_PER_THREAD,
        };
        let serve = || {
            let _guard = CancelOnPanic(self);
            let mut scratch = scratch();
            while let Some((number, block)) = line.take(self) {
                line.finish(number, work(&mut scratch, block));
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // Where the system has no more threads to give, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, serve);
            }
            serve();
            line.wait_until(self, |queue| queue.merged == queue.started);
        });
        self.checkpoint()?;
        lock(&line.queue).failure.take().map_or(Ok(()), Err)
    }
}

/// Without this, the other threads would wait for ever on a block that panicked.
struct CancelOnPanic<'j, 'w>(&'j Job<'w>);

impl Drop for CancelOnPanic<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.cancelled.store(true, Relaxed);
        }
    }
}

struct Queue<I, T, M> {
    blocks: I,
    total: usize,
    started: usize,
    merged: usize,
    waiting: BTreeMap<usize, Result<T>>,
    merge: M,
    failure: Option<Error>,
}

/// The queue of blocks that the threads of one fold share.
struct Line<I, T, M> {
    queue: Mutex<Queue<I, T, M>>,
    changed: Condvar,
    lead: usize,
}

impl<I: Iterator, T, M: FnMut(T)> Line<I, T, M> {
    /// The queue once `ready` holds, or `None` if the job is cancelled first.
    fn wait_until(
        &self,
        job: &Job,
        ready: impl Fn(&Queue<I, T, M>) -> bool,
    ) -> Option<MutexGuard<'_, Queue<I, T, M>>> {
        loop {
            job.checkpoint().ok()?;
            let queue = lock(&self.queue);
            if ready(&queue) {
                return Some(queue);
            }
            drop(self.changed.wait_timeout(queue, POLL_INTERVAL));
        }
    }

    fn take(&self, job: &Job) -> Option<(usize, I::Item)> {
        let mut queue = self.wait_until(job, |queue| queue.started - queue.merged < self.lead)?;
        if queue.failure.is_some() || queue.started == queue.total {
            return None;
        }
        let block = queue.blocks.next()?;
        queue.started += 1;
        Some((queue.started - 1, block))
    }

    fn finish(&self, number: usize, result: Result<T>) {
        let queue = &mut *lock(&self.queue);
        queue.waiting.insert(number, result);
        while let Some(result) = queue.waiting.remove(&queue.merged) {
            queue.merged += 1;
            match result {
                _ if queue.failure.is_some() => {}
                Ok(value) => (queue.merge)(value),
                Err(error) => queue.failure = Some(error),
            }
        }
        self.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_merged_in_block_order() {
        for threads in [1, 2, 5] {
            let mut seen = Vec::new();
            let work = |(): &mut (), block: u32| {
                thread::sleep(Duration::from_micros(u64::from(block % 7) * 20));
                Ok(block)
            };
            Job::new(Some(threads)).fold(0..500, || (), work, |block| seen.push(block)).unwrap();
            assert_eq!(seen, (0..500).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_earliest_failure_is_reported() {
        let result = Job::new(Some(4)).for_each(0..1000, |block: u32| match block {
            40 => {
                thread::sleep(Duration::from_millis(20));
                Err(Error::Invalid("early".into()))
            }
            41.. => Err(Error::Invalid("late".into())),
            _ => Ok(()),
        });
        assert_eq!(result, Err(Error::Invalid("early".into())));
    }

    #[test]
    fn the_watcher_stops_every_thread() {
        let job = Job::watched(Some(3), &|_, _| false);
        let endless = |_: u32| loop {
            job.checkpoint()?;
        };
        assert_eq!(job.for_each(0..10, endless), Err(Error::Cancelled));
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_block_ends_the_job() {
        let _ = Job::new(Some(2)).for_each(0..10_000, |block: u32| {
            assert_ne!(block, 3);
            Ok(())
        });
    }
}
