//! Logs go to standard error. A player's text is logged only with `?`, which escapes it.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

use super::args::LogFormat;

/// Starts logging: warnings and errors only, unless `RUST_LOG` asks for more.
pub fn start(format: LogFormat) {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::WARN.into()).from_env_lossy();
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    // This fails only where an embedding program has a logger already, and then that one stands.
    let _ = match format {
        LogFormat::Text => logger.try_init(),
        LogFormat::Json => logger.json().try_init(),
    };
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = ?panic.to_string(), "a task failed")));
}
