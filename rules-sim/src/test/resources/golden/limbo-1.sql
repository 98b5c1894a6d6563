BEGIN TRANSACTION;
CREATE TABLE limbo_alarms (due INTEGER, kind TEXT, subject TEXT,
  PRIMARY KEY (due, kind, subject)) WITHOUT ROWID;
INSERT INTO "limbo_alarms" VALUES(3610000,'DEATH','0');
INSERT INTO "limbo_alarms" VALUES(601000,'IDLE','ana');
INSERT INTO "limbo_alarms" VALUES(2592001000,'SESSION','ana');
INSERT INTO "limbo_alarms" VALUES(41000,'TURN','bea');
INSERT INTO "limbo_alarms" VALUES(601000,'IDLE','bea');
INSERT INTO "limbo_alarms" VALUES(2592001000,'SESSION','bea');
INSERT INTO "limbo_alarms" VALUES(41000,'TURN','cai');
INSERT INTO "limbo_alarms" VALUES(601000,'IDLE','cai');
INSERT INTO "limbo_alarms" VALUES(2592001000,'SESSION','cai');
INSERT INTO "limbo_alarms" VALUES(51000,'SPECTRE','dan');
INSERT INTO "limbo_alarms" VALUES(601000,'IDLE','dan');
INSERT INTO "limbo_alarms" VALUES(2592001000,'SESSION','dan');
CREATE TABLE limbo_bouts (id INTEGER PRIMARY KEY, json TEXT);
INSERT INTO "limbo_bouts" VALUES(0,'{"id":0,"teams":{"first":[{"species":"Ferry Eel","level":12,"hp":49,"maxHp":49,"moves":[{"name":"Shove","pp":25},{"name":"Silt Slap","pp":20},{"name":"Prickle Arc","pp":20}]}],"second":[{"species":"Ferry Eel","level":12,"hp":49,"maxHp":49,"moves":[{"name":"Shove","pp":25},{"name":"Silt Slap","pp":20},{"name":"Prickle Arc","pp":20}]}]},"seed":"788337143239243452","contenders":[{"account":"bea","deadlineMillis":41000},{"account":"cai","deadlineMillis":41000}],"played":[]}');
CREATE TABLE limbo_descents (run INTEGER, circle INTEGER, nodes INTEGER, wins INTEGER,
  seconds INTEGER, died INTEGER, PRIMARY KEY (circle, nodes, wins, died, run)) WITHOUT ROWID;
INSERT INTO "limbo_descents" VALUES(0,2,3,1,9,10000);
CREATE TABLE limbo_echoes (id INTEGER PRIMARY KEY, account TEXT, name TEXT, circle INTEGER,
  died INTEGER, text TEXT, thanks INTEGER, rewritten INTEGER);
INSERT INTO "limbo_echoes" VALUES(0,'ana','Ana',2,10000,'Mind the step.',1,0);
CREATE TABLE limbo_header (id INTEGER PRIMARY KEY, format INTEGER, json TEXT);
INSERT INTO "limbo_header" VALUES(0,1,'{"rng":"1","nowMillis":11000,"runs":4,"tickets":3,"activeByCircle":{"2":3},"recentDeaths":1,"queue":{"2":{"ticket":2,"account":"dan","circle":2,"level":{"sum":12,"count":1},"sinceMillis":11000}}}');
CREATE TABLE limbo_sessions (account TEXT PRIMARY KEY, json TEXT);
INSERT INTO "limbo_sessions" VALUES('ana','{"name":"Ana","expiresAtMillis":2592001000,"seenAtMillis":10000,"buckets":{"requests":{"atMillis":10000,"spent":60000}}}');
INSERT INTO "limbo_sessions" VALUES('bea','{"name":"Bea","expiresAtMillis":2592001000,"seenAtMillis":11000,"buckets":{"requests":{"atMillis":11000,"spent":60000},"thanks":{"atMillis":10000,"spent":60000},"queue":{"atMillis":11000,"spent":60000}},"run":{"id":1,"beganAtMillis":1000,"circle":2,"node":2,"party":[{"species":"Ferry Eel","level":12,"hp":49,"maxHp":49,"moves":[{"name":"Shove","pp":25},{"name":"Silt Slap","pp":20},{"name":"Prickle Arc","pp":20}]}],"encounter":{"@type":"in-bout","bout":0}}}');
INSERT INTO "limbo_sessions" VALUES('cai','{"name":"Cai","expiresAtMillis":2592001000,"seenAtMillis":11000,"buckets":{"requests":{"atMillis":11000,"spent":60000},"queue":{"atMillis":11000,"spent":60000}},"run":{"id":2,"beganAtMillis":1000,"circle":2,"node":47,"party":[{"species":"Ferry Eel","level":12,"hp":49,"maxHp":49,"moves":[{"name":"Shove","pp":25},{"name":"Silt Slap","pp":20},{"name":"Prickle Arc","pp":20}]}],"encounter":{"@type":"in-bout","bout":0}}}');
INSERT INTO "limbo_sessions" VALUES('dan','{"name":"Dan","expiresAtMillis":2592001000,"seenAtMillis":11000,"buckets":{"requests":{"atMillis":11000,"spent":60000},"queue":{"atMillis":11000,"spent":60000}},"run":{"id":3,"beganAtMillis":1000,"circle":2,"node":0,"party":[{"species":"Ferry Eel","level":12,"hp":49,"maxHp":49,"moves":[{"name":"Shove","pp":25},{"name":"Silt Slap","pp":20},{"name":"Prickle Arc","pp":20}]}],"encounter":{"@type":"in-queue","ticket":2}}}');
CREATE TABLE limbo_souls (id INTEGER PRIMARY KEY, circle INTEGER, json TEXT);
INSERT INTO "limbo_souls" VALUES(0,2,'{"id":0,"account":"ana","name":"Ana","circle":2,"creature":{"species":"Ferry Eel","level":12,"hp":49,"maxHp":49,"moves":[{"name":"Shove","pp":25},{"name":"Silt Slap","pp":20},{"name":"Prickle Arc","pp":20}]}}');
CREATE TABLE limbo_thanks (echo INTEGER, account TEXT,
  PRIMARY KEY (echo, account)) WITHOUT ROWID;
INSERT INTO "limbo_thanks" VALUES(0,'bea');
CREATE INDEX limbo_alarms_by_subject ON limbo_alarms (subject);
CREATE INDEX limbo_echoes_by_circle ON limbo_echoes (circle, id);
CREATE INDEX limbo_favourites
  ON limbo_echoes (circle, thanks DESC, died, id, account, name, text, rewritten);
CREATE INDEX limbo_souls_by_circle ON limbo_souls (circle, id);
COMMIT;
