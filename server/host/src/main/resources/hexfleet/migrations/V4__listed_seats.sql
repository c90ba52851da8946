-- A stranger's page of someone's games would otherwise read through all their private ones.
CREATE INDEX seats_listed ON seats (account, finished, changed, battle) WHERE listed;
