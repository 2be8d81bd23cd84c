//! A page's questions, which become requests to the bot wherever they change anything.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::mpsc;

use super::Server;
use super::access::{Credential, Visitor};
use super::outgoing::Frame;
use super::permitted::Names;
use super::protocol::{Answer, Listed, Question, Told};
use super::replies::{self, Progress};
use super::room::Room;
use super::shut::Shut;
use crate::bot::commands::{Verb, typed};
use crate::bot::{Delivery, Input, Reply, ReplyHandle, Request};
use crate::catalog::GAMES;
use crate::games::{Phrase, Side};
use crate::store::PassKind;
use crate::table::{Action, Id, Network, Person, Pseudonym, RequestId, Table, TableId};
use crate::view::live::{self, Sketch};
use crate::view::{self, ButtonAction, Control, Language, RequestRefusal};

const MAX_ID_BYTES: usize = 40;
/// How long a vote waits behind others before it is told that the bot is busy.
const VOTE_TIMEOUT: Duration = Duration::from_secs(10);

/// One question, and who asks it.
pub(super) struct Asker<'a> {
    pub server: &'a Arc<Server>,
    pub credential: &'a Credential,
    pub visitor: &'a Visitor,
    pub language: Language,
    pub room: Option<&'a Arc<Room>>,
    /// The page's game, as it stands.
    pub table: Option<&'a Table>,
    /// The page's own name for the question.
    pub id: String,
    /// Where an answer goes that is not waited for.
    pub later: &'a mpsc::Sender<Frame>,
}

impl Asker<'_> {
    /// The answer; none if it will come later.
    pub(super) async fn answer(self, question: Question) -> Result<Option<Frame>, Shut> {
        if self.id.len() > MAX_ID_BYTES || !self.id.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(RequestRefusal::UnknownControl.into());
        }
        let mut sketch = Sketch::new(self.language);
        let answer = match question {
            Question::Past { turns } => self.past(turns, &mut sketch),
            Question::Control { control } => match control.parse() {
                Ok(parsed) if self.visitor.may_use(&parsed) => {
                    match self.control(&parsed, &mut sketch).await? {
                        Some(answer) => answer,
                        None => return Ok(None),
                    }
                }
                _ => self.refused("live-not-here"),
            },
            _ if self.visitor.only_watches => self.refused("live-not-here"),
            Question::Steps(steps) => match self.steps(&steps, &mut sketch).await? {
                Some(answer) => answer,
                None => return Ok(None),
            },
            Question::Games => self.games(&mut sketch).await?,
            Question::Start { command, together } => {
                self.start(&command, together, &mut sketch).await?
            }
            Question::SignOut => return Err(self.sign_out().await?),
        };
        Ok(Some(Frame::new(
            &Told::Answer {
                id: self.id,
                answer,
            },
            sketch,
        )))
    }

    pub(super) fn say(&self, phrase: &Phrase) -> live::TextView {
        live::text(&self.language.say(phrase))
    }

    pub(super) fn refused(&self, id: &str) -> Answer {
        Answer::Refused {
            text: self.say(&Phrase::new(id)),
        }
    }

    /// The page chooses only the end of a request's id, so it cannot use up anybody else's.
    pub(super) fn request_id(&self, person: &Person) -> RequestId {
        Id::new(
            Network::Web,
            format!("{}-{}", Pseudonym::of(&person.id).0, self.id),
        )
    }

    pub(super) fn request(&self, person: Person, input: Input) -> Request {
        let (place, member) = self.visitor.standing.clone().into();
        Request {
            id: self.request_id(&self.visitor.person),
            person,
            member,
            place,
            locale: self.language.locale(),
            input,
            reply_handle: None,
        }
    }

    pub(super) fn submit(&self, request: Request) -> BoxFuture<'static, Reply> {
        Arc::clone(&self.server.handler).submit(request)
    }

    /// Puts a vote in the turn `serial` to the bot when its time comes. The page goes on meanwhile.
    pub(super) fn queue_vote(&self, request: Request, serial: u32) {
        let Some(room) = self.room.cloned() else {
            return;
        };
        let (server, visitor) = (Arc::clone(self.server), self.visitor.clone());
        let (id, later, language) = (self.id.clone(), self.later.clone(), self.language);
        tokio::spawn(async move {
            let place = tokio::time::timeout(VOTE_TIMEOUT, room.voting.lock()).await;
            let is_current = room
                .latest()
                .is_some_and(|latest| latest.table.state().serial == serial);
            let reply = match (place.is_ok(), is_current) {
                (true, true) => Arc::clone(&server.handler).submit(request).await,
                (_, false) => Reply::own(
                    Phrase::new("stale-briefly"),
                    Delivery::Refusal,
                    Some(language),
                ),
                (false, _) => Reply::own(
                    Phrase::from(&RequestRefusal::Busy),
                    Delivery::Refusal,
                    Some(language),
                ),
            };
            drop(place);
            let answer = replies::answer(&reply, &visitor, &mut Sketch::new(language));
            let frame = Frame::from(&Told::Answer { id, answer });
            // A page that has closed needs no answer.
            let _ = later.send(frame).await;
        });
    }

    fn past(&self, turns: usize, sketch: &mut Sketch) -> Answer {
        match self
            .table
            .and_then(|table| Some((table, table.game_after(turns)?)))
        {
            Some((table, game)) => Answer::Past {
                board: Box::new(sketch.position(table.entry(), game.as_ref(), Side::First, &[])),
            },
            None => self.refused("live-not-here"),
        }
    }

    async fn control(
        &self,
        control: &Control,
        sketch: &mut Sketch,
    ) -> Result<Option<Answer>, Shut> {
        let verb = match control {
            Control::Command(text) => typed::find(text).ok().map(|(command, _)| command.verb),
            Control::ButtonAction {
                button_action: ButtonAction::Rematch | ButtonAction::RematchSafely,
                ..
            } => Some(Verb::Rematch),
            _ => None,
        };
        let person = match (self.table, verb) {
            // Those who watch are not to use up the limits of the player whose link they have.
            _ if self.visitor.only_watches => Person::new(Id::new(Network::Web, "watcher"), ""),
            (Some(table), None) => self.visitor.acting(table, None),
            _ => self.visitor.person.clone(),
        };
        let mut request = self.request(person, Input::Control(control.to_string()));
        if let (&Control::Vote { serial, .. }, Some(table)) = (control, self.table)
            && table.side_of(&request.person.id).is_none()
        {
            self.queue_vote(request, serial);
            return Ok(None);
        }
        match verb {
            Some(Verb::Play | Verb::Branch | Verb::Rematch) => {
                self.new_game(request, sketch).await.map(Some)
            }
            // These are slow, and the game goes on meanwhile.
            Some(Verb::Analyse | Verb::Hint) => {
                let progress = Arc::new(Progress {
                    id: self.id.clone(),
                    visitor: Arc::new(self.visitor.clone()),
                    later: self.later.clone(),
                });
                request.reply_handle = Some(progress.clone());
                let reply = self.submit(request);
                tokio::spawn(async move { progress.show(&reply.await.message).await });
                Ok(None)
            }
            _ => Ok(Some(replies::answer(
                &self.submit(request).await,
                self.visitor,
                sketch,
            ))),
        }
    }

    async fn start(
        &self,
        command: &str,
        together: bool,
        sketch: &mut Sketch,
    ) -> Result<Answer, Shut> {
        let partner = self.language.plain(&Phrase::new("live-partner"));
        let command = format!(
            "{command} rated:false{}",
            if together { " opponent:@partner" } else { "" }
        );
        let given = typed::parse(&command, &Names(Some(&partner)));
        match given {
            Ok(given) if self.visitor.is_host() && given.command.verb == Verb::Play => {
                self.new_game(
                    self.request(self.visitor.person.clone(), Input::Command(given)),
                    sketch,
                )
                .await
            }
            _ => Ok(self.refused("live-not-here")),
        }
    }

    async fn own_games(&self) -> Result<Vec<TableId>, Shut> {
        let states = self
            .server
            .hub
            .store
            .open_states_of(&self.visitor.person.id)
            .await?;
        Ok(states.into_iter().map(|(id, _)| id).collect())
    }

    /// The open games that this browser has been let into, and may still see.
    async fn visited_games(&self) -> Result<Vec<Table>, Shut> {
        let (Credential::Session(secret) | Credential::Watch(secret)) = self.credential;
        let hub = &self.server.hub;
        let passes = hub.store.passes(secret, PassKind::Session, hub.now());
        let mut tables = Vec::new();
        for id in passes.await?.into_iter().filter_map(|pass| pass.table) {
            let table = hub.table(id).await.ok().flatten();
            if let Some(table) = table.filter(|table| table.state().is_open()) {
                let visitor = Visitor::find(hub, self.credential, Some(id)).await?;
                let is_admitted = visitor.admit(hub, &table).await.is_ok();
                tables.extend(is_admitted.then_some(table));
            }
        }
        Ok(tables)
    }

    /// Submits a request that makes a game, and leads the page to it.
    async fn new_game(&self, request: Request, sketch: &mut Sketch) -> Result<Answer, Shut> {
        let before = self.own_games().await?;
        let reply = self.submit(request).await;
        let made = self
            .own_games()
            .await?
            .into_iter()
            .rfind(|id| !before.contains(id));
        let Some(id) = made.filter(|_| reply.delivery != Delivery::Refusal) else {
            return Ok(replies::answer(&reply, self.visitor, sketch));
        };
        // Somebody at the same screen has no need to be asked.
        if let Some(table) = self
            .server
            .hub
            .table(id)
            .await?
            .filter(|table| self.visitor.plays_both(table))
        {
            let accept = Input::Action(id, table.state().serial, Action::Answer(true));
            let mut request = self.request(self.visitor.acting(&table, None), accept);
            request.id = self.request_id(&request.person);
            self.submit(request).await;
        }
        Ok(Answer::Done {
            text: Vec::new(),
            game: Some(id),
        })
    }

    async fn games(&self, sketch: &mut Sketch) -> Result<Answer, Shut> {
        let mut tables = Vec::new();
        for id in self.own_games().await? {
            // A damaged game must not hide the others.
            tables.extend(self.server.hub.table(id).await.ok().flatten());
        }
        if self.table.is_none() {
            let mut visited = self.visited_games().await?;
            visited.retain(|table| tables.iter().all(|own| own.id != table.id));
            tables.extend(visited);
        }
        let listed = |each: &view::Listed<'_>| Listed {
            id: each.table.id,
            text: self.say(&view::table_label(each.table)),
            urgent: each.is_urgent,
        };
        let games = view::Listed::sorted(&tables, &self.visitor.person.id)
            .iter()
            .map(listed)
            .collect();
        let offered = GAMES
            .iter()
            .filter(|_| self.visitor.is_host() && self.table.is_none());
        Ok(Answer::Games {
            games,
            covers: offered.filter_map(|entry| sketch.cover(entry)).collect(),
        })
    }

    async fn sign_out(&self) -> Result<Shut, Shut> {
        let (Credential::Session(secret) | Credential::Watch(secret)) = self.credential;
        let hub = &self.server.hub;
        let mut transaction = hub.store.begin(hub.now(), None).await?;
        transaction.remove_passes(secret, PassKind::Session).await?;
        transaction.commit().await?;
        self.server.bot.recheck_pages(&self.visitor.person.id).await;
        Ok(Shut::Refused(Phrase::new("live-signed-out")))
    }
}
