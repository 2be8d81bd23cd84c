//! The console, through the real binary and scripts on its standard input.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A folder in which the console is run, perhaps several times.
struct Folder(TempDir);

/// What a run printed.
struct Transcript(String);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn output(&self, script: &[u8]) -> Output {
        let (folder, path) = (self.0.path(), self.0.path().join("script"));
        fs::write(&path, script).unwrap();
        let mut console = Command::new(env!("CARGO_BIN_EXE_werera"));
        let coverage = std::env::vars().filter(|(name, _)| name == "LLVM_PROFILE_FILE");
        console.env_clear().envs(coverage).current_dir(folder);
        console
            .stdin(fs::File::open(path).unwrap())
            .output()
            .unwrap()
    }

    fn run(&self, script: impl AsRef<[u8]>) -> Transcript {
        let output = self.output(script.as_ref());
        let printed = String::from_utf8(output.stdout).unwrap();
        println!("{printed}");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Transcript(printed)
    }

    /// Runs lines that are separated by ` | `.
    fn chat(&self, lines: &str) -> Transcript {
        self.run(lines.replace(" | ", "\n"))
    }

    /// The file whose path follows the last `label` in some output.
    fn file(&self, output: &str, label: &str) -> Vec<u8> {
        let path = output.rsplit_once(label).unwrap().1.lines().next().unwrap();
        fs::read(self.0.path().join(path)).unwrap()
    }
}

impl Transcript {
    /// What followed the last time that `line` was entered, up to the next line.
    #[track_caller]
    fn after(&self, line: &str) -> &str {
        let (_, rest) = self.0.rsplit_once(&format!("> {line}\n")).unwrap();
        let is_prompt =
            |line: &&str| line.contains(" in ") && line.contains("> ") && !line.starts_with('│');
        let next = rest.lines().find(is_prompt);
        next.and_then(|next| rest.split(next).next())
            .unwrap_or(rest)
    }

    #[track_caller]
    fn answers(&self, line: &str, words: &str) -> &Self {
        assert!(
            self.after(line).contains(words),
            "{line:?} was not answered by {words:?}"
        );
        self
    }
}

const SENTEREJ: &str = "play senterej @bob first alternating | /as bob | accept | /as alice";

#[test]
fn it_opens_with_three_lines_on_how_to_begin() {
    let opening = Folder::new().chat("/quit | help").0;
    let lines: Vec<_> = opening
        .lines()
        .take_while(|line| !line.is_empty())
        .collect();
    assert_eq!(lines.len(), 3);
    assert!(lines[0].contains("play seega") && lines[2].contains("DISCORD_TOKEN"));
    assert!(opening.trim_end().ends_with("/quit"));
}

#[test]
fn with_no_input_at_all_it_fails_and_names_the_token() {
    let output = Folder::new().output(b"");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("DISCORD_TOKEN"));
}

#[test]
fn commands_take_either_sign_or_none_and_a_move_needs_no_command() {
    let desk = Folder::new();
    let said = desk.chat(&format!(
        "{SENTEREJ} | /move e3 | /as bob | ! Move E6. | /as alice | Nf3"
    ));
    said.answers("/move e3", "Green played e3")
        .answers("! Move E6.", "Gold played e6")
        .answers("Nf3", "3  . . . . P N . .");
    let last = said.after("Nf3");
    assert!(last.find("You played").unwrap() < last.find("Green played").unwrap());
    assert!(image::load_from_memory(&desk.file(last, "Picture: ")).is_ok());
}

#[test]
fn buttons_are_pressed_by_number_or_by_label() {
    let script = "play seega @bob first | /as bob | 2 | /as alice | Move | a1 | B2 | 99";
    Folder::new()
        .chat(script)
        .answers("play seega @bob first", "[2] Accept")
        .answers("2", "The game is on")
        .answers("Move", "to alice alone")
        .answers("B2", "Grey played a1,b2")
        .answers("99", "no button 99");
}

#[test]
fn a_label_with_its_capital_is_not_taken_for_a_command() {
    Folder::new()
        .chat("play senterej @bob | /as bob | accept | /as cy | Move | Suggest for Gold")
        .answers("Suggest for Gold", "You are suggesting a move for Gold");
}

#[test]
fn a_game_goes_on_in_a_later_run() {
    let desk = Folder::new();
    desk.chat(&format!("{SENTEREJ} | e3"));
    let said = desk.chat("/as bob | e6 | resign | export #1");
    said.answers("e6", "Gold played e6")
        .answers("resign", "Green wins");
    let record = desk.file(said.after("export #1"), "File: ");
    assert!(String::from_utf8(record).unwrap().contains("e6"));
}

#[test]
fn channels_and_direct_messages_are_apart() {
    let script =
        format!("{SENTEREJ} | /as cy | /in other | board #1 | /as alice | /in direct | e3");
    Folder::new()
        .chat(&script)
        .answers("board #1", "no game #1 here")
        .answers("e3", "werera in #general");
}

#[test]
fn a_script_may_be_saved_on_windows() {
    let script = "\u{feff}play kaseh\r\n\r\n# a comment\r\n\tgames \r\n";
    let wide = script.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [script.as_bytes().to_vec(), wide] {
        let said = Folder::new().run(bytes);
        said.answers("play kaseh", "Kaseh #1")
            .answers("games", "#1 Kaseh");
        assert!(!said.0.contains("comment"));
    }
}

#[test]
fn a_slip_is_explained_and_the_chat_goes_on() {
    let script = "/as | /as werera | /in two words | paly seega | play chess | hello there | help";
    Folder::new()
        .chat(script)
        .answers("/as", "/as bob")
        .answers("/as werera", "the bot's own name")
        .answers("/in two words", "in one word")
        .answers("paly seega", "Did you mean /play?")
        .answers("play chess", "seega, senterej and kaseh")
        .answers("hello there", "/help")
        .answers("help", "/as NAME");
}

#[test]
fn every_lesson_is_typed_through_to_a_first_game() {
    for entry in werera::catalog::GAMES {
        let boards = (1..).map_while(|board| werera::study::Exercise::lesson(entry, board));
        let answers: Vec<_> = boards.map(|board| board.answer.label).collect();
        let lesson = answers
            .join(" | next | ")
            .replace("withdraw:green", "withdraw");
        let said = Folder::new().chat(&format!(
            "learn {} | {lesson} | Play the computer",
            entry.kind.name
        ));
        assert_eq!(said.0.matches('✅').count(), entry.kind.lesson.len());
        said.answers("Play the computer", "against the computer, level 1");
    }
}

#[test]
fn the_computer_answers_before_the_next_line_is_read() {
    Folder::new()
        .chat("play kaseh @werera first 1 | c3-d4 | hint")
        .answers("c3-d4", "Red played")
        .answers("hint", "I would play");
}

#[test]
fn a_record_is_imported_by_its_path() {
    let desk = Folder::new();
    let said = desk.chat(&format!("{SENTEREJ} | e3 | export"));
    let record = desk.file(said.after("export"), "File: ");
    fs::write(desk.0.path().join("my game.pgn"), record).unwrap();
    desk.chat("import \"my game.pgn\" | import lost.pgn")
        .answers("import \"my game.pgn\"", "I have read")
        .answers("import lost.pgn", "the file's path");
}

#[test]
fn a_setting_that_is_misspelt_or_incomplete_is_named() {
    let desk = Folder::new();
    for (settings, cause) in [
        ("DISCORD_TOEKN=x", "did you mean DISCORD_TOKEN?"),
        (
            "DISCORD_TOKEN=x\nDISCORD_API_URL=http://127.0.0.1:1\nDISCORD_SHARDS=some",
            "write 0-3/8",
        ),
        ("DATABASE_URL=mysql://localhost/werera", "DATABASE_URL"),
        ("MATRIX_HOMESERVER=http://127.0.0.1:1", "MATRIX_"),
    ] {
        fs::write(desk.0.path().join(".env"), settings).unwrap();
        let output = desk.output(b"help");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
}

#[test]
fn barring_somebody_in_the_wrong_folder_is_refused() {
    let folder = Folder::new();
    let mut bar = Command::new(env!("CARGO_BIN_EXE_werera"));
    bar.args(["bar", "discord:1"]).env_clear();
    let output = bar.current_dir(folder.0.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("holds no Werera database"));
    assert!(!output.status.success() && !folder.0.path().join("werera.db").exists());
}
