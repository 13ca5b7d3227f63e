-- Times are milliseconds since 1970, UTC. Money is whole dollars.

CREATE TABLE lessons (
    id          INTEGER PRIMARY KEY,
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    -- The lesson's range of the ledger. The last entry is NULL while it runs.
    first_entry INTEGER NOT NULL,
    last_entry  INTEGER,
    -- When the pause began, when the time limit runs out, and whether it has.
    paused_at   INTEGER,
    closes_at   INTEGER,
    is_over     INTEGER NOT NULL DEFAULT 0,
    -- A JSON object. A setting that it lacks has its default.
    settings    TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE players (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE,
    -- What the name looks like, as it is written and without its case.
    look        TEXT NOT NULL DEFAULT '',
    look_folded TEXT NOT NULL DEFAULT '',
    -- For a student on the roster: the key of the name that it gave, and their ID if it had one.
    roster_key  TEXT,
    student_id  TEXT,
    code_salt   BLOB NOT NULL,
    code_hash   BLOB NOT NULL,
    -- Counts sign-ins. Only the latest may write.
    sign_in     INTEGER NOT NULL DEFAULT 0,
    -- The latest sign-in that did not rest on an unproven pass. Earlier unproven passes are void.
    claimed_at  INTEGER NOT NULL DEFAULT 0,
    joined_at   INTEGER NOT NULL,
    is_guest    INTEGER NOT NULL DEFAULT 0,
    is_bot      INTEGER NOT NULL DEFAULT 0,
    is_removed  INTEGER NOT NULL DEFAULT 0,
    best_clicks INTEGER
) STRICT;
CREATE INDEX players_by_roster_key ON players (roster_key) WHERE roster_key IS NOT NULL;
CREATE INDEX players_by_student_id ON players (student_id) WHERE student_id IS NOT NULL;
CREATE INDEX players_by_look ON players (look);
CREATE INDEX players_by_folded_look ON players (look_folded);

CREATE TABLE live_tables (
    id           INTEGER PRIMARY KEY,
    lesson       INTEGER NOT NULL,
    seed         BLOB NOT NULL,
    rounds       INTEGER NOT NULL,
    step_seconds INTEGER NOT NULL,
    started_at   INTEGER NOT NULL,
    ended_at     INTEGER
) STRICT;

-- Games of the Guessing Game. The balance and counts follow from the ledger, and are written with it.
CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    player         INTEGER NOT NULL,
    lesson         INTEGER NOT NULL,
    -- 'solo', or 'table' for a seat at a live table. Its rounds have the table's numbers, with gaps where it sat out.
    mode           TEXT NOT NULL,
    live_table     INTEGER,
    seed           BLOB NOT NULL,
    deal_version   INTEGER NOT NULL,
    start          INTEGER NOT NULL,
    step           INTEGER NOT NULL,
    bank           INTEGER NOT NULL,
    round_limit    INTEGER,
    started_at     INTEGER NOT NULL,
    ended_at       INTEGER,
    -- 'quit', 'bust', 'bank', 'round_limit' or 'closed' (by the lesson's end). NULL while it runs.
    ending         TEXT,
    -- It was closed for the player, who has not yet been shown how it ended.
    is_untold      INTEGER NOT NULL DEFAULT 0,
    -- An open stake has been taken out of the balance.
    balance        INTEGER NOT NULL,
    stake          INTEGER,
    rounds         INTEGER NOT NULL DEFAULT 0,
    wins           INTEGER NOT NULL DEFAULT 0,
    ties           INTEGER NOT NULL DEFAULT 0,
    guesses        INTEGER NOT NULL DEFAULT 0,
    better_guesses INTEGER NOT NULL DEFAULT 0,
    last_entry     INTEGER
) STRICT;
CREATE INDEX games_by_player ON games (player, lesson);
CREATE INDEX untold_games ON games (player) WHERE is_untold;
CREATE UNIQUE INDEX open_games ON games (player, mode) WHERE ending IS NULL;

-- Boards of Flip!. Bit n of a set of tiles is tile n, counted along the rows from A1.
CREATE TABLE boards (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player       INTEGER NOT NULL,
    lesson       INTEGER NOT NULL,
    seed         BLOB NOT NULL,
    deal_version INTEGER NOT NULL,
    started_at   INTEGER NOT NULL,
    ended_at     INTEGER,
    -- 'finished', 'abandoned' or 'closed'.
    ending       TEXT,
    is_untold    INTEGER NOT NULL DEFAULT 0,
    matched      INTEGER NOT NULL DEFAULT 0,
    showing      INTEGER NOT NULL DEFAULT 0,
    clicks       INTEGER NOT NULL DEFAULT 0,
    last_entry   INTEGER
) STRICT;
CREATE INDEX boards_by_player ON boards (player, lesson);
CREATE INDEX untold_boards ON boards (player) WHERE is_untold;
CREATE UNIQUE INDEX open_boards ON boards (player) WHERE ending IS NULL;

-- Every bet, settlement and flip. It has no index, since one that every player writes to costs a third of the
-- speed: an entry links to its game's previous one, and a lesson knows its range.
CREATE TABLE ledger (
    id             INTEGER PRIMARY KEY,
    at             INTEGER NOT NULL,
    -- 'bet', 'settle' and 'return' (a table's bet, given back after a restart) belong to a game, 'flip' to a board.
    kind           TEXT NOT NULL,
    game           INTEGER NOT NULL,
    previous       INTEGER,
    -- The round, or the click.
    number         INTEGER NOT NULL,
    balance_before INTEGER,
    stake          INTEGER,
    card           INTEGER,
    computer_card  INTEGER,
    guess          TEXT,
    outcome        TEXT,
    is_automatic   INTEGER,
    tile           INTEGER
) STRICT;

-- Each player's finished games in a lesson, summed, so that standings never read the ledger.
CREATE TABLE records (
    lesson          INTEGER NOT NULL,
    player          INTEGER NOT NULL,
    games           INTEGER NOT NULL,
    busts           INTEGER NOT NULL,
    rounds          INTEGER NOT NULL,
    wins            INTEGER NOT NULL,
    ties            INTEGER NOT NULL,
    guesses         INTEGER NOT NULL,
    better_guesses  INTEGER NOT NULL,
    best_balance    INTEGER,
    bank_rounds     INTEGER,
    boards_started  INTEGER NOT NULL,
    boards_finished INTEGER NOT NULL,
    fewest_clicks   INTEGER,
    PRIMARY KEY (lesson, player)
) STRICT, WITHOUT ROWID;

INSERT INTO lessons (id, started_at, first_entry) VALUES (1, unixepoch() * 1000, 1);
