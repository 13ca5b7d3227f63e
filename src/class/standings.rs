//! The current lesson's standings, kept in step with the store's commits so that `/top` reads no disk.

use std::collections::{BTreeSet, HashMap};

use crate::games::{Progress, Record};
use crate::limits::{OTHER_LEAGUE_PLACES, TOP_PLACES};
use crate::protocol::{League, Place, Top};
use crate::store::{PlayerId, Standing};

/// A result in a form that sorts best first.
type Rank = (u64, u64);

/// Every player, and their order in each game.
#[derive(Default)]
pub struct Standings {
    players: HashMap<PlayerId, Standing>,
    /// For people and for bots, the Guessing Game and then Flip!.
    ladders: [[BTreeSet<(Rank, PlayerId)>; 2]; 2],
}

/// A player's rank in each game, where they have one. Guests and removed players have none.
fn ranks(standing: &Standing) -> [Option<Rank>; 2] {
    let record = standing.record();
    [record.guessing_rank(), record.flip_rank()].map(|rank| rank.filter(|_| standing.profile.is_ranked()))
}

impl Standings {
    /// One player's standing.
    pub fn get(&self, player: PlayerId) -> Option<&Standing> {
        self.players.get(&player)
    }

    /// Every player, in no order.
    pub fn everyone(&self) -> impl Iterator<Item = &Standing> {
        self.players.values()
    }

    /// How many players there are.
    pub fn len(&self) -> usize {
        self.players.len()
    }

    /// Updates a player's game in progress. This runs for every move, so it touches only what has changed.
    pub fn advance(&mut self, player: PlayerId, progress: Progress) {
        let Some(standing) = self.players.get_mut(&player) else { return };
        let [before, _] = ranks(standing);
        standing.current = Some(progress);
        let [after, _] = ranks(standing);
        if before != after {
            let [ladder, _] = &mut self.ladders[usize::from(standing.profile.is_bot)];
            if let Some(rank) = before {
                ladder.remove(&(rank, player));
            }
            ladder.extend(after.map(|rank| (rank, player)));
        }
    }

    /// Wipes every result, for a new lesson.
    pub fn start_afresh(&mut self) {
        self.ladders = Default::default();
        for standing in self.players.values_mut() {
            (standing.finished, standing.current) = (Record::default(), None);
        }
    }

    /// Takes a player out.
    pub fn remove(&mut self, player: PlayerId) -> Option<Standing> {
        let standing = self.players.remove(&player)?;
        for (ladder, rank) in
            self.ladders[usize::from(standing.profile.is_bot)].iter_mut().zip(ranks(&standing))
        {
            if let Some(rank) = rank {
                ladder.remove(&(rank, player));
            }
        }
        Some(standing)
    }

    /// Puts a player in, in place of what was known of them.
    pub fn set(&mut self, standing: Standing) {
        let player = standing.profile.id;
        self.remove(player);
        for (ladder, rank) in
            self.ladders[usize::from(standing.profile.is_bot)].iter_mut().zip(ranks(&standing))
        {
            ladder.extend(rank.map(|rank| (rank, player)));
        }
        self.players.insert(player, standing);
    }

    /// The leaders as one player sees them: more of their own league than of the other.
    pub fn top(&self, caller: PlayerId) -> Top {
        let profile = self.get(caller).map(|standing| &standing.profile);
        let caller_is_bot = profile.is_some_and(|profile| profile.is_bot);
        let league = |is_bot| {
            self.league(
                is_bot,
                if is_bot == caller_is_bot { TOP_PLACES } else { OTHER_LEAGUE_PLACES },
                Some(caller),
            )
        };
        Top {
            people: league(false),
            bots: league(true),
            is_unranked: profile.is_some_and(|profile| profile.is_guest),
            is_hidden: false,
        }
    }

    /// The first places among people or among bots, in both games.
    pub fn league(&self, is_bot: bool, length: usize, caller: Option<PlayerId>) -> League {
        let [guessing, flip] = [0, 1].map(|game| self.places(is_bot, game, length, caller));
        League { guessing, flip }
    }

    /// The first places on one ladder, and the caller's own if it is further down.
    fn places(&self, is_bot: bool, game: usize, length: usize, caller: Option<PlayerId>) -> Vec<Place> {
        let ladder = &self.ladders[usize::from(is_bot)][game];
        let own = caller.and_then(|caller| Some((ranks(self.get(caller)?)[game]?, caller)));
        let mut shown: Vec<_> = ladder.iter().take(length).copied().collect();
        shown.extend(own.filter(|own| ladder.contains(own) && !shown.contains(own)));
        let place = |(rank, player)| {
            let standing = self.get(player)?;
            let ahead = ladder.range(..(rank, PlayerId(i64::MIN))).count();
            Some(Place {
                place: ahead + 1,
                player: player.0,
                name: standing.profile.name.clone(),
                is_you: Some(player) == caller,
                record: standing.record(),
            })
        };
        shown.into_iter().filter_map(place).collect()
    }
}
