/** Each applies to one process. */
export const LIMITS = {
  /** Of an original picture. */
  bytes: 60 * 1024 * 1024,
  pixels: 200_000_000,
  /** Originals held in memory, and uploads being opened, for each host. */
  fetchesAtOnce: 6,
  /** Half of Node's four threads, which leaves the others to read cached pictures. */
  resizesAtOnce: 2,
  /** Fetches that may wait their turn, for each host. */
  waiting: 200,
  /** For a turn, and then for the download or for an upload's first byte. */
  deadlineMs: 20_000,
  /** Uploads being sent to visitors. */
  streams: 200,
  /** A stream that is silent for this long is closed. Players ask again for the range that they need. */
  idleMs: 60_000,
  /** How long a missing or unusable file is remembered. */
  missMs: 30_000,
};

export type Limits = typeof LIMITS;
