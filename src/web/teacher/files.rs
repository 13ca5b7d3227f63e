//! Files in and out: rosters and downloads.
