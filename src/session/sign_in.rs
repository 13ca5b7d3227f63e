//! From `Your name> ` to a seat in the class.

use super::{Connection, Interrupt};
use crate::class::Codes;
use crate::limits::{WRONG_CODE_TIME, WRONG_CODES};
use crate::names::{Code, Lock, Name, Pass, guest_name};
use crate::protocol::{Closing, Event, Mistake, Prompt, Transport};
use crate::store::{Account, Arrival, Fault, NewPlayer, PlayerId, Ticket};

/// Someone who has signed in.
type Seated = (Ticket, Name);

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

/// One connection's tries at signing in.
struct Door<'a> {
    connection: &'a mut Connection,
    wrong_codes: u32,
}

/// Asks for a name until one gets in, and welcomes the player.
pub async fn sign_in(connection: &mut Connection) -> Result<Seated, Closing> {
    let mut door = Door { connection, wrong_codes: 0 };
    loop {
        let line = door.read_line(Prompt::Name).await?;
        let tried = loop {
            // A reload means that someone else got to the same name first, so it is looked up again.
            match door.try_line(&line).await {
                Err(Interrupt::Reload) => {}
                tried => break tried,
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
    /// Asks a question. `/quit` is the one command that works here.
    async fn read_line(&mut self, prompt: Prompt) -> Result<String, Closing> {
        let line = self.connection.read_line(prompt).await?;
        if line.trim().eq_ignore_ascii_case("/quit") { Err(Closing::HungUp) } else { Ok(line) }
    }

    /// Acts on one answer to `Your name> `. `None` means that the question is asked again.
    async fn try_line(&mut self, line: &str) -> Result<Option<Seated>, Interrupt> {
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
        if name.asks_for_guest() && code.is_none() {
            return self.add_guest().await;
        }
        match (self.look_up(&name).await?, code) {
            (None, None) => self.add_player(name, false).await,
            (None, Some(_)) => self.charge_wrong_code(Mistake::UnknownName).await.map(|()| None),
            (Some(account), Some(code)) => self.try_code(&account, code).await,
            (Some(account), None) if self.needs_code(&account) => self.ask_for_code(&account).await,
            (Some(account), None) => self.enter(account, Proof::Name).await,
        }
    }

    /// Explains why the line does not get in.
    fn refuse(&mut self, mistake: Mistake) -> Result<Option<Seated>, Interrupt> {
        self.connection.tell(Event::Mistake(mistake));
        Ok(None)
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

    /// Whether the name alone is not enough.
    fn needs_code(&self, account: &Account) -> bool {
        let class = &self.connection.visit.class;
        match class.codes {
            // On the bots' port a name alone would let anyone have a classmate marked as a bot.
            Codes::Auto => {
                account.has_game_waiting
                    || class.is_connected(account.profile.id)
                    || (self.is_bot() && !account.profile.is_bot)
            }
            Codes::Always => true,
            Codes::Never => false,
        }
    }

    /// Asks for the code until it is right, or an empty line gives up.
    async fn ask_for_code(&mut self, account: &Account) -> Result<Option<Seated>, Interrupt> {
        self.connection.tell(Event::CodeNeeded);
        loop {
            let line = self.read_line(Prompt::Code).await?;
            if line.trim().is_empty() {
                return Ok(None);
            }
            // The player may have taken their time, so the account is read afresh.
            let Some(account) = self.look_up(&account.profile.name).await? else { return Ok(None) };
            let code = line.rsplit('#').next().unwrap_or_default();
            if let Some(seated) = self.try_code(&account, code).await? {
                return Ok(Some(seated));
            }
        }
    }

    /// Lets the right code in, and charges for a wrong one.
    async fn try_code(&mut self, account: &Account, text: &str) -> Result<Option<Seated>, Interrupt> {
        let (guesses, player) = (&self.connection.visit.class.wrong_guesses, account.profile.id);
        if !Code::parse(text).is_some_and(|code| account.lock.opens_with(&code)) {
            guesses.lock().add(player);
            return self.charge_wrong_code(Mistake::WrongCode).await.map(|()| None);
        }
        let is_under_attack = guesses.lock().is_under_attack(player);
        if is_under_attack {
            self.connection.rest(WRONG_CODE_TIME).await?;
        }
        self.enter(account.clone(), Proof::Code).await
    }

    /// Lets a browser's pass in. Unless its person asked, it gives way to a later sign-in that is still connected.
    async fn try_pass(&mut self, text: &str, takes_over: bool) -> Result<Option<Seated>, Interrupt> {
        let Some(pass) = Pass::parse(text) else { return self.refuse(Mistake::PassExpired) };
        let player = PlayerId(pass.player);
        let is_valid = |account: &Account| {
            pass.is_signed_by(&account.lock) && (pass.is_proven || pass.sign_in >= account.claimed_at)
        };
        let Some(account) = self.connection.commit(move |db| db.account_of(player)).await?.filter(is_valid)
        else {
            return self.refuse(Mistake::PassExpired);
        };
        if !takes_over
            && pass.sign_in != account.last_sign_in
            && self.connection.visit.class.is_connected(player)
        {
            return self.refuse(Mistake::PlayingElsewhere);
        }
        self.enter(account, if pass.is_proven { Proof::Code } else { Proof::UnprovenPass }).await
    }

    /// A wrong code costs a second, and the third closes the connection.
    async fn charge_wrong_code(&mut self, mistake: Mistake) -> Result<(), Interrupt> {
        self.connection.rest(WRONG_CODE_TIME).await?;
        self.connection.tell(Event::Mistake(mistake));
        self.wrong_codes += 1;
        if self.wrong_codes < WRONG_CODES { Ok(()) } else { Err(Closing::WrongCodes.into()) }
    }

    /// Makes a player under a generated name.
    async fn add_guest(&mut self) -> Result<Option<Seated>, Interrupt> {
        let mut name = guest_name(self.connection.visit.class.dealer.bytes(), false);
        while self.look_up(&name).await?.is_some() {
            name = guest_name(self.connection.visit.class.dealer.bytes(), true);
        }
        self.add_player(name, true).await
    }

    /// Makes a player, signs them in, and shows their code for the only time.
    async fn add_player(&mut self, name: Name, is_guest: bool) -> Result<Option<Seated>, Interrupt> {
        let (code, lock) = self.connection.visit.class.dealer.code();
        let (new, arrival) = (
            NewPlayer { name: name.clone(), lock, is_guest, is_bot: self.is_bot() },
            self.arrival(Proof::Code),
        );
        // This is not put on hold: someone who left meanwhile would own a name whose code they never saw.
        let store = &self.connection.visit.class.store;
        match store.run(move |db| db.add_player(&new).and_then(|account| db.sign_in(&account, arrival))).await
        {
            Ok(ticket) => {
                self.connection.tell(Event::Welcome { name: name.clone(), is_back: false, code: Some(code) });
                Ok(Some(self.sit_down(ticket, name, &lock, Proof::Code)))
            }
            Err(Fault::Failed(_)) => self.refuse(Mistake::CannotSave),
            Err(_) => Err(Interrupt::Reload),
        }
    }

    /// Signs an existing player in, taking over from any connection that they still have.
    async fn enter(&mut self, account: Account, proof: Proof) -> Result<Option<Seated>, Interrupt> {
        let (name, lock, arrival) = (account.profile.name.clone(), account.lock, self.arrival(proof));
        let is_back = proof != Proof::Name || account.has_game_waiting;
        let ticket = self.connection.commit(move |db| db.sign_in(&account, arrival)).await?;
        self.connection.tell(Event::Welcome { name: name.clone(), is_back, code: None });
        Ok(Some(self.sit_down(ticket, name, &lock, proof)))
    }

    /// What the store needs to know of this sign-in.
    fn arrival(&self, proof: Proof) -> Arrival {
        Arrival {
            seed: self.connection.visit.class.dealer.game_seed(),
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
