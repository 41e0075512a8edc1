/** Each takes the database from the version that is its place in this list to the next. One that is released never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY,
     head TEXT NOT NULL
   ) STRICT;
   CREATE TABLE standings (
     table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
     revision INTEGER NOT NULL,
     bytes INTEGER NOT NULL,
     terms TEXT NOT NULL,
     position TEXT NOT NULL
   ) STRICT;
   CREATE TABLE entries (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     number INTEGER NOT NULL,
     entry TEXT NOT NULL,
     PRIMARY KEY (table_id, number)
   ) STRICT;
   CREATE TABLE receipts (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     revision INTEGER NOT NULL,
     id TEXT NOT NULL,
     digest TEXT NOT NULL,
     reply TEXT NOT NULL,
     PRIMARY KEY (table_id, id)
   ) STRICT;`,
  // A table had one request, open or declined. It now has a list of each kind.
  `UPDATE standings SET terms = json_set(json_remove(terms, '$.pending'),
     '$.aliases', json_array(),
     '$.open', json(iif(terms ->> '$.pending.isDeclined' = 0,
       json_array(json_remove(terms -> '$.pending', '$.isDeclined')), '[]')),
     '$.closed', json(iif(terms ->> '$.pending.isDeclined' = 1,
       json_array(json_set(json_remove(terms -> '$.pending', '$.isDeclined', '$.request'),
         '$.type', terms ->> '$.pending.request.type', '$.outcome', 'declined', '$.reason', NULL,
         '$.at', (SELECT count(*) FROM entries WHERE table_id = standings.table_id))), '[]')))
   WHERE json_valid(terms);`,
  `CREATE TABLE uses (
     table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
     used INTEGER,
     kept_until INTEGER
   ) STRICT;
   INSERT INTO uses (table_id) SELECT id FROM tables;
   CREATE TABLE orders (
     number INTEGER PRIMARY KEY AUTOINCREMENT,
     table_id TEXT NOT NULL,
     host_hash TEXT
   ) STRICT;`,
];
