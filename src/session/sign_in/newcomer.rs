//! Signing in under a name that nobody has yet.

use super::{Door, Interrupt, Proof, Tried};
use crate::class::KnockReason;
use crate::limits::PLAYERS;
use crate::names::{Name, guest_name};
use crate::protocol::{Event, Mistake};
use crate::store::{Db, Fault, NewPlayer};

/// Where a new player's name came from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Typed,
    /// Generated for a ranked player, or admitted by the teacher.
    Trusted,
    Guest,
}

impl Door<'_> {
    /// Makes a player for a new name, if the class takes new names.
    pub(super) async fn try_new_name(&mut self, name: Name) -> Tried {
        let settings = self.class().lesson().settings;
        let is_full = self.class().standings.lock().len() >= PLAYERS;
        if settings.locked || settings.roster_only || is_full {
            self.knock(name, KnockReason::Locked);
            return self.refuse(Mistake::Locked);
        }
        self.add(name, Source::Typed).await
    }

    /// Makes a player for a name that the teacher has let in.
    pub(super) async fn add_admitted(&mut self, name: Name) -> Tried {
        self.add(name, Source::Trusted).await
    }

    /// Makes a player under this name, or under a generated one where that is asked for.
    async fn add(&mut self, name: Name, source: Source) -> Tried {
        let (name, source) = if name.asks_for_guest() {
            (self.generate_name().await?, Source::Guest)
        } else if self.class().lesson().settings.generated_names {
            self.connection.tell(Event::NamesAreGenerated);
            (self.generate_name().await?, Source::Trusted)
        } else {
            (name, source)
        };
        self.add_player(name, source).await
    }

    /// A friendly name that is free.
    async fn generate_name(&mut self) -> Result<Name, Interrupt> {
        let mut name = guest_name(self.class().dealer.bytes(), false);
        while self.look_up(&name).await?.is_some() {
            name = guest_name(self.class().dealer.bytes(), true);
        }
        Ok(name)
    }

    /// Makes a player, signs them in, and shows their code for the only time.
    async fn add_player(&mut self, name: Name, source: Source) -> Tried {
        let (code, lock) = self.class().dealer.code();
        let new =
            NewPlayer { name: name.clone(), lock, is_guest: source == Source::Guest, is_bot: self.is_bot() };
        let arrival = self.arrival(Proof::Code);
        let add = move |db: &mut Db| match db.look_alike(&new.name)? {
            Some(other) if source == Source::Typed => Ok(Err(other)),
            _ => db.add_player(&new).and_then(|account| db.sign_in(&account, arrival)).map(Ok),
        };
        // This is not put on hold: someone who left meanwhile would own a name whose code they never saw.
        match self.connection.visit.class.store.run(add).await {
            Ok(Ok(ticket)) => {
                self.connection.tell(Event::Welcome { name: name.clone(), is_back: false, code: Some(code) });
                Ok(Some(self.sit_down(ticket, name, &lock, Proof::Code)))
            }
            Ok(Err(other)) => {
                self.knock(name, KnockReason::LooksLike(other));
                self.refuse(Mistake::LookAlike)
            }
            Err(Fault::Failed(_)) => self.refuse(Mistake::CannotSave),
            Err(_) => Err(Interrupt::Reload),
        }
    }
}
