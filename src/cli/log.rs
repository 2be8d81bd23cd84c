//! The log: one line for each event, as text or JSON, and never a secret.

use std::fmt;

use serde_json::{Map, Value};
use tracing::field::{Field, Visit};
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::field::RecordFields;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields, FormattedFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::{LookupSpan, Scope};

/// A shorter secret may well be an ordinary word, and redacting that would give it away.
const MIN_REDACTED_LENGTH: usize = 8;

/// How lines are written.
#[derive(Clone, Copy, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Format {
    Text,
    Json,
}

#[derive(Clone)]
struct Lines {
    format: Format,
    /// No event should hold one of these, but a server may repeat one in an error.
    secrets: Vec<String>,
}

impl Lines {
    fn visitor(&self, values: Map<String, Value>) -> Fields<'_> {
        Fields {
            values,
            secrets: &self.secrets,
        }
    }
}

/// Logs to standard error from now on, panics included.
pub(super) fn start(level: Level, format: Format, mut secrets: Vec<String>) {
    secrets.retain(|secret| secret.len() >= MIN_REDACTED_LENGTH);
    // Only our own events are logged: those of the platforms' libraries can hold tokens.
    let ours = Targets::new().with_target("werera", level);
    let lines = Lines { format, secrets };
    let lines = tracing_subscriber::fmt::layer()
        .fmt_fields(lines.clone())
        .event_format(lines);
    let lines = lines.with_writer(std::io::stderr).with_filter(ours);
    tracing_subscriber::registry().with(lines).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
}

struct Fields<'a> {
    values: Map<String, Value>,
    secrets: &'a [String],
}

impl Visit for Fields<'_> {
    fn record_i64(&mut self, field: &Field, value: i64) {
        self.values.insert(field.name().to_owned(), value.into());
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.values.insert(field.name().to_owned(), value.into());
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        let redact = |text: String, secret: &String| text.replace(secret, "[secret]");
        let text = self.secrets.iter().fold(value.to_owned(), redact);
        self.values.insert(field.name().to_owned(), text.into());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}

/// Keeps a span's fields as a JSON object, for the events inside it to repeat.
impl<'w> FormatFields<'w> for Lines {
    fn format_fields<R: RecordFields>(&self, mut kept: Writer<'w>, fields: R) -> fmt::Result {
        let mut visitor = self.visitor(Map::new());
        fields.record(&mut visitor);
        write!(kept, "{}", Value::Object(visitor.values))
    }
}

impl<S, N> FormatEvent<S, N> for Lines
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut line: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        let spans = context.event_scope().into_iter().flat_map(Scope::from_root);
        let inherited = spans.filter_map(|span| {
            serde_json::from_str::<Map<_, _>>(span.extensions().get::<FormattedFields<N>>()?).ok()
        });
        let mut fields = self.visitor(inherited.flatten().collect());
        event.record(&mut fields);
        let (mut values, level) = (fields.values, event.metadata().level().as_str());
        let time = format!("{:.3}", jiff::Timestamp::now());
        if let Format::Json = self.format {
            values.insert("time".to_owned(), time.into());
            values.insert("level".to_owned(), level.to_lowercase().into());
            return writeln!(line, "{}", Value::Object(values));
        }
        let message = values.remove("message").unwrap_or_default();
        let message = message
            .as_str()
            .unwrap_or_default()
            .replace(char::is_control, " ");
        write!(line, "{time} {level:>5} {message}")?;
        for (name, value) in values {
            write!(line, " {name}={value}")?;
        }
        writeln!(line)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Seek};

    use super::*;

    fn logged(format: Format) -> String {
        let mut file = tempfile::tempfile().unwrap();
        let secrets = vec!["pass\"word".to_owned()];
        let lines = Lines { format, secrets };
        let lines = tracing_subscriber::fmt()
            .fmt_fields(lines.clone())
            .event_format(lines);
        let subscriber = lines.with_writer(file.try_clone().unwrap()).finish();
        tracing::subscriber::with_default(subscriber, || {
            let _span = tracing::error_span!("request", request = "7 pass\"word").entered();
            tracing::warn!(shard = 3, said = "no pass\"word", "refused:\npass\"word");
        });
        let mut text = String::new();
        file.rewind().unwrap();
        file.read_to_string(&mut text).unwrap();
        text
    }

    #[test]
    fn an_event_is_one_line_with_its_secrets_redacted() {
        let text = logged(Format::Text);
        assert!(
            text.contains("Z  WARN refused: [secret] ") && text.contains(" shard=3"),
            "{text}"
        );
        assert!(
            !text.contains("word") && text.lines().count() == 1,
            "{text}"
        );
        let json: Value = serde_json::from_str(&logged(Format::Json)).unwrap();
        assert_eq!(json["message"], "refused:\n[secret]");
        assert_eq!(json["said"], "no [secret]");
        assert_eq!(json["request"], "7 [secret]");
        assert_eq!(
            (&json["level"], &json["shard"]),
            (&"warn".into(), &3.into())
        );
    }
}
