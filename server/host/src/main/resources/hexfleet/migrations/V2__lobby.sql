-- Dates are milliseconds since 1970, and 0 means never.
CREATE TABLE accounts (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  -- What the name looks like, with its case folded first and folded last.
  name_key TEXT NOT NULL UNIQUE,
  name_shape TEXT NOT NULL UNIQUE,
  registered BOOLEAN NOT NULL DEFAULT FALSE,
  bot BOOLEAN NOT NULL,
  admin BOOLEAN NOT NULL DEFAULT FALSE,
  -- An Argon2id hash, or empty.
  password TEXT NOT NULL DEFAULT '',
  joined BIGINT NOT NULL,
  last_seen BIGINT NOT NULL,
  address TEXT NOT NULL,
  muted_until BIGINT NOT NULL DEFAULT 0,
  banned_until BIGINT NOT NULL DEFAULT 0,
  sanction_reason TEXT NOT NULL DEFAULT '',
  rating DOUBLE PRECISION NOT NULL DEFAULT 1500,
  deviation DOUBLE PRECISION NOT NULL DEFAULT 350,
  volatility DOUBLE PRECISION NOT NULL DEFAULT 0.06,
  last_rated BIGINT NOT NULL DEFAULT 0,
  wins INTEGER NOT NULL DEFAULT 0,
  draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0
);
-- The leaderboard's order.
CREATE INDEX accounts_by_rating ON accounts ((deviation > 110), rating DESC) WHERE last_rated > 0;
CREATE INDEX accounts_sanctioned ON accounts (last_seen) WHERE muted_until > 0 OR banned_until > 0;

CREATE TABLE sessions (
  token_hash BYTEA PRIMARY KEY,
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  created BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account, created);

-- An account has at most one unused link to another device.
CREATE TABLE device_links (
  account TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  code_hash BYTEA NOT NULL UNIQUE,
  expires BIGINT NOT NULL
);

CREATE TABLE mutes (
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  player TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  PRIMARY KEY (account, player)
);
CREATE INDEX mutes_by_player ON mutes (player);

CREATE TABLE address_bans (
  account TEXT PRIMARY KEY,
  address TEXT NOT NULL,
  expires BIGINT NOT NULL
);
CREATE INDEX address_bans_by_address ON address_bans (address);

-- An index of battle_records, changed in the same commit as they are.
CREATE TABLE battles (
  id TEXT PRIMARY KEY,
  -- A Listing.Stage, or -1 while it is set aside.
  stage INTEGER NOT NULL,
  owner TEXT NOT NULL,
  -- When it ended, or else when its stage or seats last changed.
  changed BIGINT NOT NULL,
  -- In play time. Its next deadline is no more than a few minutes sooner. Null if it has none.
  wake_at BIGINT,
  -- A Listing. Null until a battle from format 1 has been loaded.
  listing BYTEA
);
CREATE INDEX battles_by_wake ON battles (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX battles_by_stage ON battles (stage, changed);
CREATE INDEX battles_mustering ON battles (owner) WHERE stage = 0;

INSERT INTO battles (id, stage, owner, changed, wake_at)
SELECT battle, 1, '', 0, 0 FROM battle_records WHERE number = 0;

-- It repeats what a page of someone's games is chosen by, so that one index serves.
CREATE TABLE seats (
  battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  finished BOOLEAN NOT NULL,
  listed BOOLEAN NOT NULL,
  rated BOOLEAN NOT NULL,
  changed BIGINT NOT NULL,
  rating_change INTEGER,
  PRIMARY KEY (battle, seat)
);
CREATE INDEX seats_by_account ON seats (account, finished, changed, battle);

-- The ids of these three sort by time.
CREATE TABLE chat (
  id TEXT PRIMARY KEY,
  -- A battle, or empty for the lobby.
  place TEXT NOT NULL,
  -- A side for its team's lines, -1 for everyone's, and -2 for the spectators'.
  readers INTEGER NOT NULL,
  author TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  -- A ChatLine.
  line BYTEA NOT NULL
);
CREATE INDEX chat_by_place ON chat (place, readers, id);
CREATE INDEX chat_by_author ON chat (author);

CREATE TABLE reports (
  id TEXT PRIMARY KEY,
  -- An OpenReport.
  report BYTEA NOT NULL
);

CREATE TABLE audit_log (
  id TEXT PRIMARY KEY,
  -- An AuditEntry.
  entry BYTEA NOT NULL
);

-- Ship and fleet files, as they were sent. The id is also the secret of the link that shares one.
CREATE TABLE saved_files (
  id TEXT PRIMARY KEY,
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  -- A FileKind.
  kind INTEGER NOT NULL,
  name TEXT NOT NULL,
  points INTEGER NOT NULL,
  legal BOOLEAN NOT NULL,
  changed BIGINT NOT NULL,
  content BYTEA NOT NULL
);
CREATE INDEX saved_files_by_account ON saved_files (account, changed);

-- One row: the milliseconds for which the server has been able to play. Deadlines count in these.
CREATE TABLE play_time (millis BIGINT NOT NULL);
INSERT INTO play_time VALUES (60000);
