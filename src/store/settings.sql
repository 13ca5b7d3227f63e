-- Readers (backups, exports) never block the writer.
PRAGMA journal_mode = WAL;
-- Every commit waits for the disk.
PRAGMA synchronous = FULL;
-- A log that grew behind a long reader shrinks back to this many bytes.
PRAGMA journal_size_limit = 8388608;
-- What is deleted is overwritten.
PRAGMA secure_delete = ON;
