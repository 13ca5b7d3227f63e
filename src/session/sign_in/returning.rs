//! Signing in as a player who exists: by name alone, by code, or by a browser's pass.

use super::{Answer, Door, Proof, Tried};
use crate::class::{Codes, KnockReason};
use crate::limits::{WRONG_CODE_TIME, WRONG_CODES};
use crate::names::{Code, Pass};
use crate::protocol::{Closing, Event, Mistake, Prompt};
use crate::store::{Account, PlayerId};

impl Door<'_> {
    /// Whether the teacher keeps this player out, whatever they show.
    pub(super) fn is_barred(&self, account: &Account) -> bool {
        account.profile.is_removed
            || (self.class().lesson().settings.roster_only && !account.profile.on_roster)
    }

    /// Turns a barred player away. One who is only not on the roster may still be let in.
    pub(super) fn refuse_barred(&mut self, account: &Account) -> Tried {
        if account.profile.is_removed {
            return self.refuse(Mistake::Removed);
        }
        self.knock(account.profile.name.clone(), KnockReason::Locked);
        self.refuse(Mistake::Locked)
    }

    /// Whether the name alone is not enough.
    pub(super) fn needs_code(&self, Account { profile, has_game_waiting, .. }: &Account) -> bool {
        // On the bots' port a name alone would let anyone have a classmate marked as a bot.
        let would_mark = self.is_bot() && !profile.is_bot;
        match self.class().codes {
            Codes::Auto => {
                profile.on_roster
                    || *has_game_waiting
                    || would_mark
                    || self.class().presence.lock().is_connected(profile.id)
            }
            Codes::Always => true,
            Codes::Never => profile.on_roster,
        }
    }

    /// Asks for the code until it is right, the teacher steps in, or an empty line gives up.
    pub(super) async fn ask_for_code(&mut self, account: &Account) -> Tried {
        self.knock(account.profile.name.clone(), KnockReason::Code);
        self.connection.tell(Event::CodeNeeded);
        loop {
            let line = match self.ask(Prompt::Code).await? {
                Answer::Line(line) => line,
                Answer::LetIn(name) => return self.let_in(&name).await,
            };
            // The player may have taken their time, so the account is read afresh.
            let Some(account) =
                self.look_up(&account.profile.name).await?.filter(|_| !line.trim().is_empty())
            else {
                self.stop_knocking();
                return Ok(None);
            };
            if self.is_barred(&account) {
                return self.refuse_barred(&account);
            }
            if let Some(seated) = self.try_code(&account, line.rsplit('#').next().unwrap_or_default()).await?
            {
                return Ok(Some(seated));
            }
        }
    }

    /// Lets the right code in, and charges for a wrong one.
    pub(super) async fn try_code(&mut self, account: &Account, text: &str) -> Tried {
        if !Code::parse(text).is_some_and(|code| account.lock.opens_with(&code)) {
            self.class().wrong_guesses.lock().add(account.profile.id);
            return self.charge_wrong_code(Mistake::WrongCode).await;
        }
        let is_under_attack = self.class().wrong_guesses.lock().is_under_attack(account.profile.id);
        if is_under_attack {
            self.connection.rest(WRONG_CODE_TIME).await?;
        }
        self.enter(account.clone(), Proof::Code, None).await
    }

    /// A wrong code costs a second, and the third closes the connection.
    pub(super) async fn charge_wrong_code(&mut self, mistake: Mistake) -> Tried {
        self.connection.rest(WRONG_CODE_TIME).await?;
        self.connection.tell(Event::Mistake(mistake));
        self.wrong_codes += 1;
        if self.wrong_codes < WRONG_CODES { Ok(None) } else { Err(Closing::WrongCodes.into()) }
    }

    /// Lets a browser's pass in. Unless its person asked, it gives way to a later sign-in that is still connected.
    pub(super) async fn try_pass(&mut self, text: &str, takes_over: bool) -> Tried {
        let Some(pass) = Pass::parse(text) else { return self.refuse(Mistake::PassExpired) };
        let player = PlayerId(pass.player);
        let is_valid = |account: &Account| {
            pass.is_signed_by(&account.lock) && (pass.is_proven || pass.sign_in >= account.claimed_at)
        };
        let Some(account) = self.connection.commit(move |db| db.account_of(player)).await?.filter(is_valid)
        else {
            return self.refuse(Mistake::PassExpired);
        };
        let is_elsewhere =
            pass.sign_in != account.last_sign_in && self.class().presence.lock().is_connected(player);
        if self.is_barred(&account) {
            self.refuse_barred(&account)
        } else if is_elsewhere && !takes_over {
            self.refuse(Mistake::PlayingElsewhere)
        } else {
            self.enter(account, if pass.is_proven { Proof::Code } else { Proof::UnprovenPass }, None).await
        }
    }

    /// Signs a player in, taking over from any connection that they still have, and shows a new code if there is one.
    pub(super) async fn enter(&mut self, account: Account, proof: Proof, code: Option<Code>) -> Tried {
        let (name, lock, arrival) = (account.profile.name.clone(), account.lock, self.arrival(proof));
        // A student from the roster has a code before they have ever been in.
        let is_back = (proof != Proof::Name && account.last_sign_in > 0) || account.has_game_waiting;
        let ticket = self.connection.commit(move |db| db.sign_in(&account, arrival)).await?;
        self.connection.tell(Event::Welcome { name: name.clone(), is_back, code });
        Ok(Some(self.sit_down(ticket, name, &lock, proof)))
    }
}
