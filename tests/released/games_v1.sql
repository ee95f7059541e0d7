-- Saved games in format 1: a random game of KNOLL, after CRANE.
BEGIN TRANSACTION;
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        source TEXT NOT NULL,
        day TEXT,
        token TEXT NOT NULL,
        words TEXT NOT NULL,
        answers TEXT,
        mode TEXT NOT NULL,
        tries INTEGER NOT NULL,
        length INTEGER NOT NULL,
        finished_on TEXT,
        won INTEGER,
        UNIQUE (source, day)
    );
INSERT INTO "games" VALUES(1,'random',NULL,'v1.Jye8WVDUJ3sp6v9HQQ','nyt-2023',NULL,'normal',6,5,NULL,NULL);
CREATE TABLE guesses (
        game INTEGER NOT NULL REFERENCES games,
        turn INTEGER NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (game, turn)
    );
INSERT INTO "guesses" VALUES(1,1,'crane');
COMMIT;
PRAGMA user_version = 1;
