//! Shows on a terminal that a long load or a batch job is going on.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use opsmith_engine::program::Loader;

/// A load that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

pub fn while_loading<T>(path: &Path, mut loader: Loader, load: impl FnOnce(&Loader) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return load(&loader);
    }
    let bar = ProgressBar::hidden().with_message(path.display().to_string());
    bar.set_style(style("{spinner} loading {msg} {elapsed}"));
    loader.selection.progress = Some(Arc::new({
        let bar = bar.clone();
        move |done, total| {
            if bar.length().is_none() {
                bar.set_style(style("{spinner} loading {msg} {wide_bar} {bytes} of {total_bytes}"));
                bar.set_length(total);
            }
            bar.set_position(done);
        }
    }));
    let (loading, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        let _loading = loading;
        load(&loader)
    })
}

/// A bar that draws only on a terminal, and clears its line when it is dropped.
pub fn of_rows(rows: usize) -> ProgressBar {
    let style = style("{wide_bar} {human_pos} of {human_len} rows, {eta} left");
    ProgressBar::new(rows as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
