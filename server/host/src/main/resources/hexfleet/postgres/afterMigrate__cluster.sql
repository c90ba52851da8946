-- What the nodes of a cluster share. Times are the database's, in milliseconds since 1970.
DO $$ BEGIN
  IF to_regclass('cluster') IS NULL THEN
    CREATE FUNCTION millis_now() RETURNS BIGINT LANGUAGE SQL
      RETURN (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT;

    -- One row. The name keeps clusters apart on one NATS. Play time is settled up to "counted".
    CREATE TABLE cluster (name TEXT NOT NULL, counted BIGINT NOT NULL);
    INSERT INTO cluster VALUES (gen_random_uuid(), 0);

    -- A lease for each run of a node. It lasts until its row is deleted. "able" is when it last
    -- said that it could play. The number must fit in a client's.
    CREATE SEQUENCE node_numbers AS INTEGER MAXVALUE 8388607;
    CREATE TABLE nodes (id INTEGER PRIMARY KEY, renewed BIGINT NOT NULL, able BIGINT NOT NULL);

    -- A battle with no row is anyone's to claim.
    CREATE TABLE owners (
      battle TEXT PRIMARY KEY,
      node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE
    );
    CREATE INDEX owners_by_node ON owners (node);

    -- Those who wait for a quick match, with a Player and a Seek.
    CREATE TABLE seekers (
      account TEXT PRIMARY KEY,
      node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE,
      client BIGINT NOT NULL UNIQUE,
      place BIGSERIAL,
      player BYTEA NOT NULL,
      seek BYTEA NOT NULL
    );
  END IF;

  IF to_regclass('cluster_secret') IS NULL THEN
    -- One row, which never crosses NATS. Addresses are hashed with it.
    CREATE TABLE cluster_secret (secret TEXT NOT NULL);
    INSERT INTO cluster_secret VALUES (gen_random_uuid());
  END IF;
END $$;
