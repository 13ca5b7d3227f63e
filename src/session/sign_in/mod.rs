//! From `Your name> ` to a seat in the class.

mod newcomer;
mod returning;

use super::{Connection, Heard, Interrupt};
use crate::class::{Class, KnockReason};
use crate::names::{Lock, Name, Pass};
use crate::protocol::{Closing, Event, Mistake, Prompt, Transport};
use crate::store::{Account, Arrival, Ticket};

/// Someone who has signed in.
type Seated = (Ticket, Name);
/// How one try ended. `None` means that the name is asked for again.
type Tried = Result<Option<Seated>, Interrupt>;

/// What someone showed to get in.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    /// Only the name.
    Name,
    /// A pass that was got with only the name.
    UnprovenPass,
    /// The code, or something as good.
    Code,
}

/// What a question at the door was answered with.
enum Answer {
    Line(String),
    /// The teacher let the student in under this name.
    LetIn(Name),
}

/// One connection's tries at signing in.
struct Door<'a> {
    connection: &'a mut Connection,
    wrong_codes: u32,
    /// The name that the teacher has been asked to let in, and the number of that request.
    knock: Option<(u64, Name)>,
}

/// Asks for a name until one gets in, and welcomes the player.
pub async fn sign_in(connection: &mut Connection) -> Result<Seated, Closing> {
    let mut door = Door { connection, wrong_codes: 0, knock: None };
    loop {
        let answer = door.ask(Prompt::Name).await?;
        let tried = loop {
            let tried = match &answer {
                Answer::Line(line) => door.try_line(line).await,
                Answer::LetIn(name) => door.let_in(name).await,
            };
            // A reload means that someone else got to the same name first, so it is looked up again.
            if !matches!(tried, Err(Interrupt::Reload)) {
                break tried;
            }
        };
        match tried {
            Ok(Some(seated)) => return Ok(seated),
            Err(Interrupt::Closed(closing)) => return Err(closing),
            Ok(None) | Err(_) => {}
        }
    }
}

impl Door<'_> {
    /// The class that the door leads to.
    fn class(&self) -> &Class {
        &self.connection.visit.class
    }

    /// Asks a question, which the teacher may answer instead. `/quit` is the one command that works here.
    async fn ask(&mut self, prompt: Prompt) -> Result<Answer, Closing> {
        self.connection.catch_up();
        self.connection.tell(Event::Prompt(prompt.clone()));
        loop {
            let let_in = self.connection.visit.signals.borrow().let_in;
            if let Some((_, name)) = self.knock.take_if(|(id, _)| Some(*id) == let_in) {
                return Ok(Answer::LetIn(name));
            }
            match self.connection.hear().await? {
                Heard::Line(line) if line.trim().eq_ignore_ascii_case("/quit") => {
                    return Err(Closing::HungUp);
                }
                Heard::Line(line) => return Ok(Answer::Line(line)),
                Heard::Nonsense => self.connection.tell(Event::Prompt(prompt.clone())),
                Heard::News => self.connection.catch_up(),
            }
        }
    }

    /// Acts on one answer to `Your name> `.
    async fn try_line(&mut self, line: &str) -> Tried {
        self.stop_knocking();
        match line.trim().split_once(' ') {
            Some(("/resume", pass)) => return self.try_pass(pass, false).await,
            Some(("/continue", pass)) => return self.try_pass(pass, true).await,
            _ if line.trim_start().starts_with('/') => return self.refuse(Mistake::SignInFirst),
            _ => {}
        }
        let (name, code) = line.split_once('#').map_or((line, None), |(name, code)| (name, Some(code)));
        let name = match Name::parse(name) {
            Ok(name) => name,
            Err(error) => return self.refuse(Mistake::Name(error)),
        };
        match (self.look_up(&name).await?, code) {
            (None, None) => self.try_new_name(name).await,
            (None, Some(_)) => self.charge_wrong_code(Mistake::UnknownName).await,
            (Some(account), _) if self.is_barred(&account) => self.refuse_barred(&account),
            (Some(account), Some(code)) => self.try_code(&account, code).await,
            (Some(account), None) if self.needs_code(&account) => self.ask_for_code(&account).await,
            (Some(account), None) => self.enter(account, Proof::Name, None).await,
        }
    }

    /// Seats someone whom the teacher has vouched for. They have lost their code or never had one, so they get a new one.
    async fn let_in(&mut self, name: &Name) -> Tried {
        let (code, lock) = self.class().dealer.code();
        let seated = match self.look_up(name).await? {
            Some(account) if account.profile.is_removed => return self.refuse(Mistake::Removed),
            Some(account) => {
                let player = account.profile.id;
                self.connection.commit(move |db| db.set_lock(player, &lock)).await?;
                self.enter(Account { lock, ..account }, Proof::Code, Some(code)).await?
            }
            None => self.add_admitted(name.clone()).await?,
        };
        // Otherwise they would have to knock again after every game.
        if let Some((ticket, _)) = seated.as_ref().filter(|_| self.class().lesson().settings.roster_only) {
            let player = ticket.player;
            self.connection.commit(move |db| db.put_on_roster(player)).await?;
        }
        Ok(seated)
    }

    /// Explains why the line does not get in.
    fn refuse(&mut self, mistake: Mistake) -> Tried {
        self.connection.tell(Event::Mistake(mistake));
        Ok(None)
    }

    /// Shows the teacher that this connection is kept out under a name.
    fn knock(&mut self, name: Name, reason: KnockReason) {
        self.knock = Some((self.connection.visit.knock(name.clone(), reason), name));
    }

    /// Takes any knock back.
    fn stop_knocking(&mut self) {
        if self.knock.take().is_some() {
            self.connection.visit.stop_knocking();
        }
    }

    /// The player of this name, if there is one.
    async fn look_up(&mut self, name: &Name) -> Result<Option<Account>, Interrupt> {
        let name = name.clone();
        self.connection.commit(move |db| db.account(&name)).await
    }

    /// Whether this is the bots' port.
    fn is_bot(&self) -> bool {
        self.connection.visit.transport == Transport::Bot
    }

    /// What the store needs to know of this sign-in.
    fn arrival(&self, proof: Proof) -> Arrival {
        Arrival {
            seed: self.class().dealer.game_seed(),
            is_claim: proof != Proof::UnprovenPass,
            is_bot: self.is_bot(),
        }
    }

    /// Takes the player's seat, and gives a browser its pass.
    fn sit_down(&mut self, ticket: Ticket, name: Name, lock: &Lock, proof: Proof) -> Seated {
        tracing::info!(?name, "signed in");
        self.connection.visit.sit_down(ticket, &name);
        if self.connection.visit.transport == Transport::Browser {
            self.connection.tell(Event::Pass(Pass::sign(
                lock,
                ticket.player.0,
                ticket.sign_in,
                proof == Proof::Code,
            )));
        }
        (ticket, name)
    }
}
