const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** What was typed, with full-width characters and every script's digits turned into ASCII. */
export function plainCharacters(typed: string): string {
  return typed.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in a row, from 0 to 9. Some rows follow each other with no gap.
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (isDigit(zero - 1)) zero--;
    return String((code - zero) % 10);
  });
}
