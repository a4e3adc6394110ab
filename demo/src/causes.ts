/** SQLite's message, without the code that its JavaScript API puts in front. */
export const causeOf = (error: unknown) =>
  error instanceof Error
    ? error.message.replace(/^.*sqlite3 result code \d+:? */, '')
    : String(error);
