//! A progress bar, for a long job on a terminal.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use soroi::Control;

/// A job that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const STEPS: f64 = 10_000.0;

/// Runs a job, and wipes its bar when it ends.
pub fn watch<T>(job: impl FnOnce(&Control) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(&Control::new());
    }
    let (start, bar) = (Instant::now(), Arc::new(OnceLock::new()));
    let shared = Arc::clone(&bar);
    let answer = job(&Control::new().on_progress(move |progress| {
        if start.elapsed() > PATIENCE {
            advance(shared.get_or_init(spinner), progress.fraction());
        }
        ControlFlow::Continue(())
    }));
    bar.get().inspect(|bar| bar.finish_and_clear());
    answer
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is sound")
}

fn spinner() -> ProgressBar {
    let bar = ProgressBar::no_length().with_style(style("{spinner:.cyan} {elapsed}"));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// The spinner becomes a bar once the job can tell how far it is.
fn advance(bar: &ProgressBar, fraction: Option<f64>) {
    let Some(fraction) = fraction else { return };
    if bar.length().is_none() {
        bar.set_length(STEPS as u64);
        bar.set_style(style("{spinner:.cyan} {bar:40.cyan} {percent:>3}%  {elapsed}"));
    }
    bar.set_position((fraction * STEPS) as u64);
}
