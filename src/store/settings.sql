-- Readers (backups, exports) never block the writer.
PRAGMA journal_mode = WAL;
-- Every commit waits for the disk.
PRAGMA synchronous = FULL;
-- On macOS a plain sync stops at the drive's cache, which a power cut empties. Other systems ignore this.
PRAGMA fullfsync = ON;
-- A log that grew behind a long reader shrinks back to this many bytes.
PRAGMA journal_size_limit = 8388608;
-- What is deleted is overwritten.
PRAGMA secure_delete = ON;
