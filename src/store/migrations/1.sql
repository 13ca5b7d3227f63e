-- Times are milliseconds since 1970, UTC. Money is whole dollars.

CREATE TABLE lessons (
    id          INTEGER PRIMARY KEY,
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    -- The lesson's range of the ledger. The last entry is NULL while it runs.
    first_entry INTEGER NOT NULL,
    last_entry  INTEGER,
    -- A JSON object. A setting that it lacks has its default.
    settings    TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE players (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE,
    code_salt   BLOB NOT NULL,
    code_hash   BLOB NOT NULL,
    -- Counts sign-ins. Only the latest may write.
    sign_in     INTEGER NOT NULL DEFAULT 0,
    -- The latest sign-in that did not rest on an unproven pass. Earlier unproven passes are void.
    claimed_at  INTEGER NOT NULL DEFAULT 0,
    joined_at   INTEGER NOT NULL,
    is_guest    INTEGER NOT NULL DEFAULT 0,
    is_bot      INTEGER NOT NULL DEFAULT 0,
    best_clicks INTEGER
) STRICT;

-- Games of the Guessing Game. The balance and counts follow from the ledger, and are written with it.
CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    player         INTEGER NOT NULL,
    lesson         INTEGER NOT NULL,
    mode           TEXT NOT NULL,
    seed           BLOB NOT NULL,
    deal_version   INTEGER NOT NULL,
    start          INTEGER NOT NULL,
    step           INTEGER NOT NULL,
    bank           INTEGER NOT NULL,
    started_at     INTEGER NOT NULL,
    ended_at       INTEGER,
    ending         TEXT,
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
    ending       TEXT,
    matched      INTEGER NOT NULL DEFAULT 0,
    showing      INTEGER NOT NULL DEFAULT 0,
    clicks       INTEGER NOT NULL DEFAULT 0,
    last_entry   INTEGER
) STRICT;
CREATE INDEX boards_by_player ON boards (player, lesson);
CREATE UNIQUE INDEX open_boards ON boards (player) WHERE ending IS NULL;

-- Every bet, settlement and flip. It has no index, since one that every player writes to costs a third of the
-- speed: an entry links to its game's previous one, and a lesson knows its range.
CREATE TABLE ledger (
    id             INTEGER PRIMARY KEY,
    at             INTEGER NOT NULL,
    -- 'bet' and 'settle' belong to a game, 'flip' to a board.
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
