/** Without control, escape, bidirectional or invisible characters. Line feeds stay, and a tab becomes a space. */
export function printable(text: string): string {
  return text.replace(/[\t\u2028\u2029]/g, ' ').replace(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
}
