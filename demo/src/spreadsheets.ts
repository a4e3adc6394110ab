// An apostrophe keeps =1+1 or 2024-01-05 from becoming a formula or a date. It goes wherever a
// spreadsheet may start a cell, and some split on semicolons whatever the quotes.

export const escapedText = (text: string) => text.replace(/(^|[;\t\r\n])(?=\P{L})/gu, "$1'");

/** For a board or its rules, which may start with a digit or a dot. */
export const escapedCode = (text: string) => text.replace(/(^|[;\t\r\n])(?=[^\p{L}\d.])/gu, "$1'");

export const unescaped = (text: string) => text.replace(/(^|[;\t\r\n])'/g, '$1');
