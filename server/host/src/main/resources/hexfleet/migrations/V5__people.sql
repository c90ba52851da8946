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
