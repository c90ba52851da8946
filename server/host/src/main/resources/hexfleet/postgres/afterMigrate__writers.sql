-- A row for each start of a server, with the number of its last commit. See PostgresTenancy.
DO $$ BEGIN
  IF to_regclass('writers') IS NULL THEN
    CREATE TABLE writers (id TEXT PRIMARY KEY, shared BOOLEAN NOT NULL, commits BIGINT NOT NULL);
  END IF;
END $$;
