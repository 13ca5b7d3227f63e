-- One table of plays takes the place of a table for each game. What only a game knows is JSON, in `state` and `record`.

-- Something that players do together.
CREATE TABLE rooms (
    id           INTEGER PRIMARY KEY,
    game         TEXT NOT NULL,
    -- What kind of room it is, such as 'table'.
    mode         TEXT NOT NULL,
    -- The class has one room at a time. Any other is for a few, and may have been opened by the class's.
    is_for_class INTEGER NOT NULL DEFAULT 1,
    parent       INTEGER,
    lesson       INTEGER NOT NULL,
    seed         BLOB NOT NULL,
    state        TEXT NOT NULL,
    started_at   INTEGER NOT NULL,
    ended_at     INTEGER,
    -- A restart ended it.
    is_cut_short INTEGER NOT NULL DEFAULT 0,
    -- Its ending has been taken off the screens.
    is_cleared   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX shown_rooms ON rooms (id) WHERE NOT is_cleared;
CREATE INDEX rooms_by_parent ON rooms (parent) WHERE parent IS NOT NULL;

-- One player's go at one game, from its deal to its end. Its state follows from the ledger, and is written with it.
CREATE TABLE plays (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player       INTEGER NOT NULL,
    lesson       INTEGER NOT NULL,
    game         TEXT NOT NULL,
    -- 'solo', or the mode of its room.
    mode         TEXT NOT NULL,
    room         INTEGER,
    -- The number that exports gave it in format 1, where that is not its id.
    old_id       INTEGER,
    deal_version INTEGER NOT NULL,
    started_at   INTEGER NOT NULL,
    ended_at     INTEGER,
    -- The game's own word for how it ended, or 'closed'. NULL while it runs.
    ending       TEXT,
    -- It was closed for the player, and that has not been sent to them.
    is_untold    INTEGER NOT NULL DEFAULT 0,
    -- It has ended, and the player has not been heard from since they were told so.
    is_unseen    INTEGER NOT NULL DEFAULT 0,
    -- A play counts from its first move. Those from format 1 counted from their deal.
    counts       INTEGER NOT NULL DEFAULT 0,
    moves        INTEGER NOT NULL DEFAULT 0,
    last_entry   INTEGER,
    seed         BLOB NOT NULL,
    state        TEXT NOT NULL
) STRICT;

-- Each player's finished solo plays of a game in a lesson, summed, so that standings never read the ledger.
CREATE TABLE new_records (
    player INTEGER NOT NULL,
    game   TEXT NOT NULL,
    lesson INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (player, game, lesson)
) STRICT, WITHOUT ROWID;

-- Who was in each lesson.
CREATE TABLE attendance (
    lesson INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (lesson, player)
) STRICT, WITHOUT ROWID;

-- The game that a player was last in, and whether they have ever made a move or ended a play themselves.
ALTER TABLE players ADD COLUMN last_game TEXT;
ALTER TABLE players ADD COLUMN has_played INTEGER NOT NULL DEFAULT 0;
UPDATE players SET has_played = id IN (
    SELECT player FROM games WHERE last_entry IS NOT NULL OR ending = 'quit'
    UNION SELECT player FROM boards WHERE last_entry IS NOT NULL OR ending = 'abandoned');

-- The sign-in by name or code that a player's latest one goes back to, and the ones whose passes were signed out.
ALTER TABLE players ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
UPDATE players SET origin = sign_in;
CREATE TABLE void_passes (
    player INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    PRIMARY KEY (player, origin)
) STRICT, WITHOUT ROWID;

-- For a student's own bot, that student. The bot's row has a copy of their ID, and is on no roster itself.
ALTER TABLE players ADD COLUMN owner INTEGER;
CREATE UNIQUE INDEX players_by_owner ON players (owner) WHERE owner IS NOT NULL;

-- The player is being deleted, which can take many commits.
ALTER TABLE players ADD COLUMN is_doomed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX doomed_players ON players (id) WHERE is_doomed;

-- Every name that a student on the roster has had, without its accents. The program fills it for older students.
CREATE TABLE aliases (
    key    TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (key, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX aliases_by_player ON aliases (player);

ALTER TABLE lessons ADD COLUMN name TEXT;
-- What the teacher has put on the wall, as JSON.
ALTER TABLE lessons ADD COLUMN wall TEXT;

-- Each move to a step of a plan. Its range of the ledger runs to the lesson's next row.
CREATE TABLE steps (
    id          INTEGER PRIMARY KEY,
    lesson      INTEGER NOT NULL,
    -- Both are NULL where the teacher left the plan.
    plan        TEXT,
    step        INTEGER,
    -- 'before' or 'after', if play in it is on a side of the report's comparison.
    period      TEXT,
    started_at  INTEGER NOT NULL,
    first_entry INTEGER NOT NULL
) STRICT;

-- The teacher's questions. An answer is a number, or the place of a choice from 0.
CREATE TABLE polls (
    id       INTEGER PRIMARY KEY,
    lesson   INTEGER NOT NULL,
    -- The step of the lesson's plan that asked it.
    step     INTEGER,
    text     TEXT NOT NULL,
    -- A JSON array, which is empty if it takes a number.
    choices  TEXT NOT NULL,
    solution REAL,
    asked_at INTEGER NOT NULL,
    is_open  INTEGER NOT NULL DEFAULT 1,
    is_shown INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE TABLE answers (
    poll   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    pick   REAL NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (poll, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX answers_by_player ON answers (player);

-- An entry of a game with no columns of its own has the game's id as its kind, and its move as JSON in `made`.
-- `tile` stays, unused, because dropping a column would rewrite the whole ledger.
ALTER TABLE ledger RENAME COLUMN game TO play;
ALTER TABLE ledger ADD COLUMN made TEXT;

INSERT INTO rooms (id, game, mode, lesson, seed, state, started_at, ended_at, is_cleared)
SELECT live_tables.id, 'guessing', 'table', live_tables.lesson, live_tables.seed,
       json_object('rounds', live_tables.rounds, 'seconds', step_seconds, 'round', coalesce(round, 0),
                   'rules', json_object('start', coalesce(start, 100), 'step', coalesce(step, 5),
                                        'bank', coalesce(bank, 1000000000000))),
       live_tables.started_at, live_tables.ended_at, live_tables.ended_at IS NOT NULL
FROM live_tables LEFT JOIN (
    SELECT live_table, start, step, bank, max(number) AS round
    FROM games JOIN ledger ON ledger.id = last_entry WHERE live_table IS NOT NULL GROUP BY live_table
) ON live_table = live_tables.id;

INSERT INTO plays (id, player, lesson, game, mode, room, deal_version, started_at, ended_at, ending, is_untold,
                   is_unseen, counts, moves, last_entry, seed, state)
SELECT games.id, player, lesson, 'guessing', mode, live_table, deal_version, started_at, ended_at, ending, is_untold,
       is_untold, 1, 2 * rounds + (games.stake IS NOT NULL) + 2 * (kind IS 'return'), last_entry, seed,
       json_object(
           'rules', json_object('start', start, 'step', step, 'bank', bank, 'round_limit', round_limit),
           'balance', balance, 'stake', games.stake, 'round', coalesce(number - (kind != 'settle'), 0),
           'tally', json_object('rounds', rounds, 'wins', wins, 'ties', ties, 'guesses', guesses,
                                'better_guesses', better_guesses),
           'last', json(iif(kind = 'settle', json_object('stake', ledger.stake, 'guess', guess,
                                                         'is_automatic', json(iif(is_automatic, 'true', 'false'))), NULL)),
           'is_ranked', json(iif(mode = 'table', 'true', NULL)))
FROM games LEFT JOIN ledger ON ledger.id = last_entry;

-- Boards were numbered apart from games, so they take the numbers after the last game's.
CREATE TEMP TABLE shift AS SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) AS games;
INSERT INTO plays (id, old_id, player, lesson, game, mode, deal_version, started_at, ended_at, ending, is_untold,
                   is_unseen, counts, moves, last_entry, seed, state)
SELECT id + games, id, player, lesson, 'flip', 'solo', deal_version, started_at, ended_at, ending, is_untold,
       is_untold, 1, clicks, last_entry, seed, json_object('matched', matched, 'showing', showing, 'clicks', clicks)
FROM boards, shift;
UPDATE ledger SET play = play + (SELECT games FROM shift), made = tile, tile = NULL, outcome = NULL WHERE kind = 'flip';
-- No number that an export has given is given again, even if its player was deleted.
DELETE FROM sqlite_sequence WHERE name = 'plays';
INSERT INTO sqlite_sequence SELECT 'plays', coalesce(sum(seq), 0) FROM sqlite_sequence WHERE name IN ('games', 'boards');
DROP TABLE shift;

INSERT INTO attendance SELECT lesson, player FROM records;
INSERT INTO new_records
SELECT player, 'guessing', lesson, json_object(
           'games', games, 'busts', busts, 'best_balance', best_balance, 'bank_rounds', bank_rounds,
           'tally', json_object('rounds', rounds, 'wins', wins, 'ties', ties, 'guesses', guesses,
                                'better_guesses', better_guesses))
FROM records;
-- A record counted a board from its deal, and now counts it at its end.
INSERT INTO new_records
SELECT player, 'flip', lesson, json_object(
           'boards_started', max(0, boards_started - EXISTS (
               SELECT 1 FROM boards WHERE player = records.player AND lesson = records.lesson AND ending IS NULL)),
           'boards_finished', boards_finished, 'fewest_clicks', fewest_clicks, 'best_clicks', best_clicks)
FROM records JOIN players ON players.id = player;

DROP TABLE live_tables;
DROP TABLE games;
DROP TABLE boards;
DROP TABLE records;
ALTER TABLE new_records RENAME TO records;
ALTER TABLE players DROP COLUMN best_clicks;

CREATE INDEX plays_by_player ON plays (player, lesson);
CREATE INDEX plays_by_room ON plays (room) WHERE room IS NOT NULL;
CREATE INDEX unseen_plays ON plays (player) WHERE is_unseen;
CREATE UNIQUE INDEX open_plays ON plays (player, game, mode) WHERE ending IS NULL;
