//! Signing in as a player who exists: by name alone, by code, or by a browser's pass.

use super::{Answer, Door, Proof, Tried, Turned, refusals};
use crate::class::{Codes, KnockReason};
use crate::kit::Unit;
use crate::limits::{WRONG_CODE_TIME, WRONG_CODES};
use crate::names::{Code, Pass};
use crate::protocol::{Closing, Event, Mistake, Question};
use crate::store::{Account, Db, PlayerId};

/// The question for a name that is taken.
struct RejoinCode;

impl Question for RejoinCode {
    type Answer = String;
    const NAME: &str = "code";
    const WORDS: &str = "Rejoin code";

    /// Any line is tried.
    fn parse(&self, line: &str, _: Unit) -> Result<String, Mistake> {
        Ok(line.into())
    }
}

impl Door<'_> {
    /// Turns away a player whom the teacher keeps out. One who is only not on the roster may still be let in.
    pub(super) fn check_not_barred(&mut self, Account { profile, .. }: &Account) -> Result<(), Turned> {
        if profile.is_removed {
            return Err(Turned::Away(refusals::REMOVED));
        }
        if self.class().lesson().settings.roster_only && !profile.on_roster {
            self.knock(profile.name.clone(), KnockReason::Locked);
            return Err(Turned::Away(refusals::LOCKED));
        }
        Ok(())
    }

    /// Whether someone is signed in as this player.
    fn is_connected(&self, account: &Account) -> bool {
        self.class().presence.lock().is_connected(account.profile.id)
    }

    /// Whether signing in here would mark a person as a bot, which a name alone must never do.
    fn would_mark(&self, account: &Account) -> bool {
        self.is_bot() && !account.profile.is_bot
    }

    /// Whether the name was made and then left, perhaps before its code was ever shown. It has nothing to protect.
    pub(super) fn is_unclaimed(&self, account: &Account) -> bool {
        !account.has_played
            && !account.profile.on_roster
            && !self.would_mark(account)
            && !self.is_connected(account)
    }

    /// Whether the name alone is not enough.
    pub(super) fn needs_code(&self, account: &Account) -> bool {
        let on_roster = account.profile.on_roster;
        match self.class().codes {
            Codes::Auto => {
                on_roster
                    || account.has_game_waiting
                    || self.would_mark(account)
                    || self.is_connected(account)
            }
            Codes::Always => true,
            Codes::Never => on_roster,
        }
    }

    /// Asks for the code until it is right, the teacher steps in, or an empty line gives up.
    pub(super) async fn ask_for_code(&mut self, account: &Account) -> Tried {
        let name = &account.profile.name;
        self.knock(name.clone(), KnockReason::Code);
        self.connection.tell(&Event::CodeNeeded);
        loop {
            let line = match self.ask(RejoinCode).await? {
                Answer::Line(line) => line,
                Answer::LetIn(name) => return self.let_in(&name).await,
            };
            // The player may have taken their time, so the account is read afresh.
            let Some(account) = self.look_up(name).await?.filter(|_| !line.trim().is_empty()) else {
                self.stop_knocking();
                return Err(Turned::Back);
            };
            self.check_not_barred(&account)?;
            match self.try_code(account, line.rsplit('#').next().unwrap_or_default()).await {
                Err(Turned::Away(mistake)) if mistake == refusals::WRONG_CODE => {
                    self.connection.refuse(&mistake)
                }
                tried => return tried,
            }
        }
    }

    /// Lets the right code in, and charges for a wrong one.
    pub(super) async fn try_code(&mut self, account: Account, text: &str) -> Tried {
        if !Code::parse(text).is_some_and(|code| account.lock.opens_with(&code)) {
            self.class().wrong_guesses.lock().add(account.profile.id);
            return Err(self.charge_wrong_code(refusals::WRONG_CODE).await);
        }
        let is_under_attack = self.class().wrong_guesses.lock().is_under_attack(account.profile.id);
        if is_under_attack {
            self.connection.rest(WRONG_CODE_TIME).await?;
        }
        self.enter(account, Proof::Code).await
    }

    /// A wrong code costs a second, and the third closes the connection.
    pub(super) async fn charge_wrong_code(&mut self, mistake: Mistake) -> Turned {
        if let Err(closing) = self.connection.rest(WRONG_CODE_TIME).await {
            return Turned::Closed(closing);
        }
        self.wrong_codes += 1;
        if self.wrong_codes < WRONG_CODES {
            return Turned::Away(mistake);
        }
        self.connection.refuse(&mistake);
        Turned::Closed(Closing::WrongCodes)
    }

    /// Lets a browser's pass in. Unless its person asked, it gives way to a later sign-in that is still connected.
    pub(super) async fn try_pass(&mut self, text: &str, takes_over: bool) -> Tried {
        let pass = Pass::parse(text).ok_or(Turned::Away(refusals::PASS_EXPIRED))?;
        let is_valid = |account: &Account| {
            pass.is_signed_by(&account.lock) && (pass.is_proven || pass.sign_in >= account.claimed_at)
        };
        let account = self.store(move |db| db.account_of(PlayerId(pass.player))).await?;
        let account = account.filter(is_valid).ok_or(Turned::Away(refusals::PASS_EXPIRED))?;
        self.check_not_barred(&account)?;
        if pass.sign_in != account.last_sign_in && self.is_connected(&account) && !takes_over {
            return Err(Turned::Away(refusals::PLAYING_ELSEWHERE));
        }
        self.enter(account, if pass.is_proven { Proof::Code } else { Proof::UnprovenPass }).await
    }

    /// Signs a player in, taking over from any connection that they still have.
    pub(super) async fn enter(&mut self, account: Account, proof: Proof) -> Tried {
        // A student from the roster has a code before they have ever been in.
        let is_back = (proof != Proof::Name && account.last_sign_in > 0) || account.has_game_waiting;
        let (stored, arrival) = (account.clone(), self.arrival(proof, false));
        let ticket = self.store(move |db| db.sign_in(&stored, arrival)).await?;
        Ok(self.welcome(&account, ticket, proof, is_back, None))
    }

    /// Signs a player in and replaces their code, in one commit, and shows the new one.
    pub(super) async fn enter_with_new_code(&mut self, account: Account, is_let_in: bool) -> Tried {
        let (code, lock) = self.class().dealer.code();
        let (stored, arrival) = (account.clone(), self.arrival(Proof::Code, is_let_in));
        let enter = move |db: &mut Db| {
            let ticket = db.sign_in(&stored, arrival)?;
            db.set_lock(ticket.player, &lock).map(|()| ticket)
        };
        let ticket = self.store(enter).await?;
        let is_back = is_let_in && account.last_sign_in > 0;
        Ok(self.welcome(&Account { lock, ..account }, ticket, Proof::Code, is_back, Some(code)))
    }
}
