-- Rows are only ever added. The epoch is that of the battle's owner: always 0 on a single node.
CREATE TABLE battle_records (
  battle TEXT NOT NULL,
  number INTEGER NOT NULL,
  epoch BIGINT NOT NULL,
  body BYTEA NOT NULL,
  hash BYTEA NOT NULL,
  PRIMARY KEY (battle, number)
);
