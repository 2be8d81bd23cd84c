//! Settings, from the environment and then from `.env`.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::num::NonZeroU32;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::{CliError, dotenv, health, log, web};
use crate::bot::Limits;
use crate::chat::discord;
#[cfg(feature = "matrix")]
use crate::chat::matrix;

/// Everything that the operator can set.
pub(super) struct Settings {
    pub database_url: String,
    pub database_bytes: Option<u64>,
    pub discord: Option<discord::Settings>,
    pub discord_rate: Option<NonZeroU32>,
    #[cfg(feature = "matrix")]
    pub matrix: Option<matrix::Settings>,
    pub limits: Limits,
    pub log_level: tracing::Level,
    pub log_format: log::Format,
    pub health: Option<health::Listen>,
    pub web: web::Settings,
}

/// Names and their values. A blank value counts as none.
#[derive(Default)]
struct Source {
    environment: HashMap<String, String>,
    file: HashMap<String, String>,
    asked: Vec<&'static str>,
}

impl Source {
    fn text(&mut self, name: &'static str) -> Option<String> {
        self.asked.push(name);
        let values = [self.environment.remove(name), self.file.remove(name)];
        let mut values = values
            .into_iter()
            .flatten()
            .map(|value| value.trim().to_owned());
        values.find(|value| !value.is_empty())
    }

    /// A value that is no secret, since it is repeated if it is wrong.
    fn parsed<T: FromStr>(
        &mut self,
        name: &'static str,
        wanted: &str,
    ) -> Result<Option<T>, CliError> {
        let parse = |text: String| {
            let plain: String = text.trim_end_matches('.').nfkc().collect();
            plain
                .parse()
                .map_err(|_| format!("{name} is {text:?}: it has to be {wanted}"))
        };
        Ok(self.text(name).map(parse).transpose()?)
    }

    fn count(&mut self, name: &'static str, default: usize) -> Result<usize, CliError> {
        let count = self.parsed::<std::num::NonZeroU32>(name, "a whole number above 0")?;
        Ok(count.map_or(default, |count| count.get() as usize))
    }

    fn address(&mut self, name: &'static str) -> Result<Option<String>, CliError> {
        let Some(text) = self.text(name) else {
            return Ok(None);
        };
        let text = if text.contains("://") {
            text
        } else {
            format!("https://{text}")
        };
        match reqwest::Url::parse(&text) {
            Ok(url) if ["http", "https"].contains(&url.scheme()) => {
                Ok(Some(url.as_str().trim_end_matches('/').to_owned()))
            }
            _ => Err(format!("{name} is not an address: write it like https://example.org").into()),
        }
    }

    /// Refuses a name in the file that is nearly one of ours. Others may be meant for other programs.
    fn finish(self) -> Result<(), CliError> {
        let mut strays: Vec<_> = self.file.keys().collect();
        strays.sort();
        for stray in strays {
            // Two changes to a short name make another word: DB_URL is no slip for WEB_URL.
            let is_near = |name: &str| strsim::osa_distance(stray, name) <= (name.len() / 4).min(2);
            if let Some(meant) = self.asked.iter().find(|name| is_near(name)) {
                return Err(format!(
                    ".env sets {stray}, which is not a setting: did you mean {meant}?"
                )
                .into());
            }
        }
        Ok(())
    }
}

impl Settings {
    pub(super) fn read() -> Result<Self, CliError> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => dotenv::read(&bytes)?.into_iter().collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => HashMap::new(),
            Err(error) => {
                return Err(format!(
                    "cannot read .env ({error}): make it a file that this user may read"
                )
                .into());
            }
        };
        let text = |text: OsString| text.to_string_lossy().into_owned();
        let environment = std::env::vars_os().map(|(name, value)| (text(name), text(value)));
        let mut source = Source {
            environment: environment.collect(),
            file,
            asked: Vec::new(),
        };
        let settings = Self::of(&mut source)?;
        source.finish()?;
        Ok(settings)
    }

    fn of(source: &mut Source) -> Result<Self, CliError> {
        let settings = Self {
            database_url: source
                .text("DATABASE_URL")
                .unwrap_or_else(|| "sqlite://werera.db".to_owned()),
            database_bytes: source
                .parsed::<u32>("DATABASE_MAX_MB", "a whole number")?
                .map(|mb| u64::from(mb) << 20),
            discord: discord(source)?,
            discord_rate: source.parsed("DISCORD_REQUESTS_PER_SECOND", "a whole number above 0")?,
            #[cfg(feature = "matrix")]
            matrix: matrix(source)?,
            limits: limits(source)?,
            log_level: source
                .parsed("LOG_LEVEL", "error, warn, info or debug")?
                .unwrap_or(tracing::Level::INFO),
            log_format: source
                .parsed("LOG_FORMAT", "text or json")?
                .unwrap_or(log::Format::Text),
            web: live_board(source)?,
            health: source.parsed(
                "HEALTH_ADDRESS",
                "a port such as 9464, or an address such as 0.0.0.0:9464",
            )?,
        };
        if cfg!(not(feature = "matrix")) && source.text("MATRIX_HOMESERVER").is_some() {
            return Err("MATRIX_HOMESERVER is set, but this build lacks Matrix: build without --no-default-features".into());
        }
        Ok(settings)
    }

    /// The same, with no chat platform.
    pub(super) fn without_chat(self) -> Self {
        Self {
            discord: None,
            #[cfg(feature = "matrix")]
            matrix: None,
            ..self
        }
    }

    pub(super) fn has_matrix(&self) -> bool {
        cfg_select! {
            feature = "matrix" => self.matrix.is_some(),
            _ => false,
        }
    }

    /// Every token and password.
    pub(super) fn secrets(&self) -> Vec<String> {
        let mut secrets =
            Vec::from_iter(self.discord.as_ref().map(|discord| discord.token.clone()));
        #[cfg(feature = "matrix")]
        secrets.extend(self.matrix.iter().flat_map(matrix::Settings::secrets));
        let proxy = self
            .discord
            .as_ref()
            .and_then(|discord| discord.api_url.as_ref());
        let password = |url: &String| Some(reqwest::Url::parse(url).ok()?.password()?.to_owned());
        secrets.extend(
            proxy
                .into_iter()
                .chain([&self.database_url])
                .filter_map(password),
        );
        secrets
    }
}

fn discord(source: &mut Source) -> Result<Option<discord::Settings>, CliError> {
    let api_url = source.address("DISCORD_API_URL")?;
    let shards = source.text("DISCORD_SHARDS").map(|text| {
        shards(&text).ok_or_else(|| {
            format!("DISCORD_SHARDS is {text:?}: write 0-3/8 for shards 0 to 3 of 8")
        })
    });
    let shards = shards.transpose()?;
    let Some(token) = source.text("DISCORD_TOKEN") else {
        return Ok(None);
    };
    let token = discord::bare_token(&token).ok_or(
        "DISCORD_TOKEN has spaces or strange characters in it: copy it again from the Bot page of your application",
    )?;
    Ok(Some(discord::Settings {
        token,
        api_url,
        shards,
    }))
}

fn live_board(source: &mut Source) -> Result<web::Settings, CliError> {
    let listen = source.parsed::<health::Listen>(
        "WEB_ADDRESS",
        "a port such as 8642, or an address such as 0.0.0.0:8642",
    )?;
    let read = |url: String| {
        crate::web::Address::read(&url).ok_or(
            "WEB_URL has more than a host and a path: write it like https://example.org/werera",
        )
    };
    let address = source.address("WEB_URL")?.map(read).transpose()?;
    if address.is_some() && listen.is_none() {
        return Err("WEB_URL is set, but WEB_ADDRESS is not: give it the port that your proxy passes requests to".into());
    }
    Ok(web::Settings {
        listen: listen.map(|listen| listen.0),
        address,
        pages: source.count("LIMIT_PAGES", 10_000)?,
    })
}

fn shards(text: &str) -> Option<discord::Shards> {
    let (range, total) = text.split_once('/')?;
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
    let (first, last, total) = (first?, last?, total?);
    (first <= last && last < total).then_some(discord::Shards { first, last, total })
}

#[cfg(feature = "matrix")]
fn matrix(source: &mut Source) -> Result<Option<matrix::Settings>, CliError> {
    let servers = source
        .text("MATRIX_INVITES_FROM")
        .unwrap_or_default()
        .replace([',', ';'], " ");
    let prefix = source.text("MATRIX_PREFIX").map(|text| {
        let wanted = "a sign or short word such as ? or !w, which does not begin with /, > or @";
        text.parse()
            .map_err(|_| format!("MATRIX_PREFIX is {text:?}: it has to be {wanted}"))
    });
    let settings = matrix::Settings {
        homeserver: source.address("MATRIX_HOMESERVER")?.unwrap_or_default(),
        user: source.text("MATRIX_USER"),
        password: source.text("MATRIX_PASSWORD"),
        token: source.text("MATRIX_ACCESS_TOKEN"),
        recovery_key: source.text("MATRIX_RECOVERY_KEY"),
        store: source
            .text("MATRIX_STORE")
            .as_deref()
            .unwrap_or("werera-matrix")
            .into(),
        invites_from: servers.split_whitespace().map(str::to_owned).collect(),
        prefix: prefix.transpose()?.unwrap_or_default(),
    };
    if settings
        .token
        .as_ref()
        .is_some_and(|token| !token.bytes().all(|byte| byte.is_ascii_graphic()))
    {
        return Err(
            "MATRIX_ACCESS_TOKEN has spaces or strange characters in it: copy it again".into(),
        );
    }
    let missing = match (
        settings.homeserver.as_str(),
        &settings.token,
        &settings.user,
        &settings.password,
    ) {
        ("", None, None, None) => return Ok(None),
        ("", ..) => "MATRIX_HOMESERVER",
        (_, None, None, _) => "MATRIX_USER",
        (_, None, _, None) => "MATRIX_PASSWORD",
        _ => return Ok(Some(settings)),
    };
    let needs =
        "Matrix needs a homeserver, and either a user and a password or MATRIX_ACCESS_TOKEN";
    Err(format!("{missing} is not set: {needs}").into())
}

fn limits(source: &mut Source) -> Result<Limits, CliError> {
    let mut limits = Limits::default();
    for (name, limit) in [
        ("LIMIT_GAMES", &mut limits.games),
        ("LIMIT_CHALLENGES", &mut limits.challenges),
        ("LIMIT_COMPUTER_GAMES", &mut limits.computer_games),
        ("LIMIT_CHANNEL_GAMES", &mut limits.channel_games),
        ("LIMIT_CROWD_GAMES", &mut limits.crowd_games),
        ("LIMIT_CHARACTERS", &mut limits.characters),
        ("LIMIT_RECORD_KIB", &mut limits.record_kib),
        ("LIMIT_RECORD_TURNS", &mut limits.record_turns),
        ("LIMIT_IMPORTS", &mut limits.imports),
        ("LIMIT_COMMANDS", &mut limits.commands),
        ("LIMIT_REQUESTS", &mut limits.requests),
        ("LIMIT_IN_HAND", &mut limits.in_flight),
    ] {
        *limit = source.count(name, *limit)?;
    }
    Ok(limits)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_file(text: &str) -> Result<Settings, String> {
        let file = dotenv::read(text.as_bytes()).unwrap().into_iter().collect();
        let mut source = Source {
            file,
            ..Source::default()
        };
        Settings::of(&mut source).map_err(|why| why.to_string())
    }

    #[cfg(feature = "matrix")]
    #[test]
    fn the_example_file_names_every_setting_and_no_other() {
        let mut source = Source::default();
        Settings::of(&mut source).unwrap();
        let lines = include_str!("../../.env.example").lines();
        let name = |line: &'static str| Some(line.trim_start_matches('#').split_once('=')?.0);
        let named: std::collections::BTreeSet<_> = lines.filter_map(name).collect();
        assert_eq!(named, source.asked.into_iter().collect());
    }

    #[test]
    fn a_token_and_an_address_are_taken_as_they_are_pasted() {
        for token in [
            "a.b-c",
            "Bot a.b-c",
            "\"bot\u{a0}a.b-c\"",
            "Bot \"a.b-c\"",
            "<a.b-c>",
            "`a.b-c`",
            "a.b-c\u{200e}",
        ] {
            let text = format!("DISCORD_TOKEN={token}\nDISCORD_API_URL=HTTP://127.0.0.1:9/");
            let discord = of_file(&text).unwrap().discord.unwrap();
            assert_eq!(
                (&*discord.token, discord.api_url.as_deref()),
                ("a.b-c", Some("http://127.0.0.1:9"))
            );
        }
        for token in ["a.b c", "a.b–c", "a.b…"] {
            let why = of_file(&format!("DISCORD_TOKEN={token}")).err().unwrap();
            assert!(
                why.contains("DISCORD_TOKEN has") && !why.contains("a.b"),
                "{why}"
            );
        }
    }

    #[cfg(feature = "matrix")]
    #[test]
    fn servers_are_listed_with_any_ordinary_separator() {
        let text = "MATRIX_HOMESERVER=a.org\nMATRIX_USER=u\nMATRIX_PASSWORD=p\n\
            MATRIX_INVITES_FROM=b.org; c.org,\td.org:8448";
        let servers = of_file(text).unwrap().matrix.unwrap().invites_from;
        assert_eq!(servers, ["b.org", "c.org", "d.org:8448"]);
    }

    #[test]
    fn a_word_or_number_may_be_typed_in_full_width_or_with_a_full_stop() {
        for typed in ["25", "25.", "２５"] {
            let mut source = Source {
                file: [("A_COUNT".to_owned(), typed.to_owned())].into(),
                ..Source::default()
            };
            assert_eq!(source.count("A_COUNT", 0).unwrap(), 25);
        }
    }

    #[test]
    fn another_programs_setting_is_not_taken_for_a_slip() {
        for (name, is_slip) in [("DB_URL", false), ("WEB_ULR", true), ("LOG_LVL", true)] {
            let mut source = Source {
                file: [(name.to_owned(), "x".to_owned())].into(),
                ..Source::default()
            };
            Settings::of(&mut source).unwrap();
            assert_eq!(source.finish().is_err(), is_slip, "{name}");
        }
    }

    #[test]
    fn a_limit_of_nought_is_refused() {
        let refusal = of_file("LIMIT_GAMES=0").err().unwrap();
        assert!(
            refusal.contains("LIMIT_GAMES") && refusal.contains("above 0"),
            "{refusal}"
        );
    }
}
