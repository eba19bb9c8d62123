use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::error::{Error, ErrorCode, Result};
use super::limits;
use super::message::say;

type Callback = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// How a long job runs: its threads, its budget, and who hears of its progress.
///
/// ```
/// use std::ops::ControlFlow;
/// use soroi::{Control, ErrorKind, Rules};
///
/// let stop_at_once = Control::new().threads(1).on_progress(|_| ControlFlow::Break(()));
/// let answer = Rules::standard().query().control(stop_at_once).simulate(1_000_000, 7);
/// assert_eq!(answer.unwrap_err().kind(), ErrorKind::Cancelled);
/// ```
#[derive(Clone, Default)]
pub struct Control {
    threads: usize,
    effort: Effort,
    callback: Option<Arc<Callback>>,
}

/// How much work an exact answer may take before it is refused as over budget.
///
/// Budgets count steps and not seconds, so a question is answered or refused alike on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Little enough to follow a user's edits.
    Quick,
    /// What a user would wait for at a command line.
    #[default]
    Normal,
}

/// What a progress callback is told.
#[derive(Clone, Copy, Debug)]
pub struct Progress(Option<f64>);

impl Progress {
    /// The part of the job that is done, from 0 to 1, when that is known.
    pub fn fraction(self) -> Option<f64> {
        self.0
    }
}

impl Control {
    /// All cores, [`Effort::Normal`] and no callback.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads; 0 is one for each core. Answers never depend on it.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Sets the budget for exact answers.
    #[must_use]
    pub fn effort(mut self, effort: Effort) -> Self {
        self.effort = effort;
        self
    }

    /// Calls `callback` many times a second, from any of the job's threads. `Break` cancels the job.
    #[must_use]
    pub fn on_progress(mut self, callback: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        self.callback = Some(Arc::new(callback));
        self
    }

    /// The steps allowed to a job that may take `normal` steps at normal effort.
    pub(crate) fn allowance(&self, normal: f64) -> f64 {
        match self.effort {
            Effort::Quick => normal / 20.0,
            Effort::Normal => normal,
        }
    }

    /// Gives the callback a chance to cancel, as between the steps of a job of your own.
    ///
    /// # Errors
    /// The callback cancelled the job, or there are more threads than [`limits::THREADS`].
    pub fn poll(&self) -> Result<()> {
        self.tell(Progress(None))
    }

    /// The control for one of a job's tasks. It keeps to its thread, and can be cancelled but tells no fraction.
    pub(crate) fn within_task(&self) -> Self {
        let alone = self.clone().threads(1);
        match self.callback.clone() {
            Some(callback) => alone.on_progress(move |_| callback(Progress(None))),
            None => alone,
        }
    }

    /// Tells the callback what part of a job is done.
    pub(crate) fn report(&self, done: f64) -> Result<()> {
        self.tell(Progress(Some(done)))
    }

    /// A control for the part of a job that starts when `done` of it is, and is `share` of the whole.
    #[must_use]
    pub fn part(&self, done: f64, share: f64) -> Self {
        let Some(callback) = self.callback.clone() else { return self.clone() };
        self.clone().on_progress(move |progress| callback(Progress(progress.0.map(|part| done + share * part))))
    }

    fn tell(&self, progress: Progress) -> Result<()> {
        self.check_threads()?;
        match &self.callback {
            Some(callback) if callback(progress).is_break() => {
                Err(Error::new(ErrorCode::Cancelled, say!("the job was cancelled", "計算を中止しました")))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn check_threads(&self) -> Result<()> {
        let (threads, limit) = (self.threads, limits::THREADS);
        if threads <= limit {
            return Ok(());
        }
        Err(Error::past_limit(say!(
            "{threads} threads is more than the limit of {limit}",
            "スレッド数 {threads} は上限の {limit} を超えています"
        )))
    }

    /// Runs numbered tasks and merges their results in task order, in memory that does not grow with them.
    ///
    /// The order keeps sums of floats the same at any thread count.
    pub(crate) fn run<T: Send>(
        &self,
        tasks: u64,
        task: impl Fn(u64) -> Result<T> + Sync,
        mut merge: impl FnMut(T),
    ) -> Result<()> {
        self.check_threads()?;
        let done = AtomicU64::new(0);
        let watched = |number| {
            let result = task(number)?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            self.report(done as f64 / tasks as f64)?;
            Ok(result)
        };
        #[cfg(feature = "threads")]
        if self.threads != 1 && tasks > 1 {
            return self.run_on_threads(tasks, watched, merge);
        }
        (0..tasks).try_for_each(|number| watched(number).map(&mut merge))
    }

    #[cfg(feature = "threads")]
    fn run_on_threads<T: Send>(
        &self,
        tasks: u64,
        task: impl Fn(u64) -> Result<T> + Sync,
        mut merge: impl FnMut(T),
    ) -> Result<()> {
        const WAVE: u64 = 8192;

        (0..tasks).step_by(WAVE as usize).try_for_each(|first| {
            let slots: Vec<_> = (0..WAVE.min(tasks - first)).map(|_| std::sync::Mutex::new(None)).collect();
            share_out(self.threads, slots.len(), &|offset| {
                let result = task(first + offset as u64);
                slots[offset].lock().is_ok_and(|mut slot| slot.insert(result).is_ok())
            });
            // Tasks start in order, so a failure comes before any that never started.
            let mut results = slots.into_iter().map_while(|slot| slot.into_inner().ok().flatten());
            results.try_for_each(|result| result.map(&mut merge))
        })
    }

    /// Runs a job of your own: the result of `task` for each item, in order, on these threads and with progress.
    ///
    /// # Errors
    /// A task failed, or the callback cancelled the job.
    pub fn map<I: Sync, T: Send>(&self, items: &[I], task: impl Fn(&I) -> Result<T> + Sync) -> Result<Vec<T>> {
        let mut results = Vec::with_capacity(items.len());
        self.run(items.len() as u64, |number| task(&items[number as usize]), |result| results.push(result))?;
        Ok(results)
    }
}

/// Runs numbered tasks on so many threads, or on one for each core, until a task says to stop.
///
/// It is not generic, so it is compiled once. No thread outlives it, so the caller may fork, exit or unload the library.
#[cfg(feature = "threads")]
fn share_out(threads: usize, tasks: usize, task: &(dyn Fn(usize) -> bool + Sync)) {
    let threads = if threads == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { threads };
    let next = std::sync::atomic::AtomicUsize::new(0);
    let work = || {
        while let Some(number) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < tasks) {
            if !task(number) {
                next.store(tasks, Ordering::Relaxed);
            }
        }
    };
    std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        for worker in (0..threads.min(tasks)).map_while(spawn).collect::<Vec<_>>() {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
    // Nothing is left by now, unless no thread could be started.
    work();
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").field("threads", &self.threads).field("effort", &self.effort).finish_non_exhaustive()
    }
}
