-- Saved games in format 2: a won Absurdle, and games of two boards, Fibble and hard mode to go on with.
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
        won INTEGER, variant TEXT NOT NULL DEFAULT 'classic', boards INTEGER NOT NULL DEFAULT 1, alphabet TEXT DEFAULT NULL,
        UNIQUE (source, day)
    );
INSERT INTO "games" VALUES(1,'random',NULL,'','original',NULL,'normal',1000000,5,'2026-12-29',1,'absurdle',1,NULL);
INSERT INTO "games" VALUES(2,'random',NULL,'v1.Dd5v42BQw_iHqvEvZCD5LcABfg','nyt-2023',NULL,'normal',7,5,NULL,NULL,'classic',2,NULL);
INSERT INTO "games" VALUES(3,'random',NULL,'v1.IfT0kx_vDs6Dg9ULSw','nyt-2023',NULL,'normal',9,5,NULL,NULL,'fibble',1,NULL);
INSERT INTO "games" VALUES(4,'random',NULL,'v1.oQNmhCsg0D43xkXuOA','nyt-2023',NULL,'hard',6,5,NULL,NULL,'classic',1,NULL);
CREATE TABLE guesses (
        game INTEGER NOT NULL REFERENCES games,
        turn INTEGER NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (game, turn)
    );
INSERT INTO "guesses" VALUES(1,1,'abler');
INSERT INTO "guesses" VALUES(1,2,'piony');
INSERT INTO "guesses" VALUES(1,3,'stich');
INSERT INTO "guesses" VALUES(1,4,'humid');
INSERT INTO "guesses" VALUES(2,1,'crane');
INSERT INTO "guesses" VALUES(3,1,'stair');
INSERT INTO "guesses" VALUES(3,2,'moist');
INSERT INTO "guesses" VALUES(4,1,'crane');
COMMIT;
PRAGMA user_version = 2;
