-- From here on, sanction_reason is the ban's alone.
ALTER TABLE accounts ADD COLUMN mute_reason TEXT NOT NULL DEFAULT '';
UPDATE accounts SET mute_reason = sanction_reason WHERE muted_until > 0 AND banned_until = 0;
-- The account whose mute this one took over when it was made, or empty.
ALTER TABLE accounts ADD COLUMN mute_origin TEXT NOT NULL DEFAULT '';

-- Where a muted account has been. A new account that matches takes over the mute.
CREATE TABLE mute_traces (
  -- The hash of an address, or of a token that has ended.
  trace BYTEA NOT NULL,
  -- The account that the host muted, which may since have been deleted.
  origin TEXT NOT NULL,
  expires BIGINT NOT NULL,
  PRIMARY KEY (trace, origin)
);

CREATE TABLE blocks (
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  player TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  PRIMARY KEY (account, player)
);
CREATE INDEX blocks_by_player ON blocks (player);

-- Names the request or the earlier battle that a table came from, so that neither opens a second.
ALTER TABLE battles ADD COLUMN origin TEXT;
CREATE INDEX battles_by_origin ON battles (origin) WHERE origin IS NOT NULL;

-- For listing the live battles that are not in memory.
ALTER TABLE battles ADD COLUMN in_lobby BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE battles SET in_lobby = TRUE WHERE stage < 2 AND id IN (SELECT battle FROM seats WHERE listed);
CREATE INDEX battles_live ON battles (changed) WHERE stage = 1 AND in_lobby;

-- Each player's rated results and aborts of the last few days. They outlast the opponent's account.
CREATE TABLE recent_results (
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  -- 'WIN', 'DRAW', 'LOSS', or 'ABORT' for a battle that this player gave up before any shot.
  outcome TEXT NOT NULL,
  opponent TEXT NOT NULL,
  -- A hash of this account's id and the opponent's address.
  opponent_place BYTEA NOT NULL,
  ended BIGINT NOT NULL
);
CREATE INDEX recent_results_by_account ON recent_results (account, ended);
CREATE INDEX recent_results_by_age ON recent_results (ended);
