/** The code in a share link, if the text is one. */
export function codeInLink(text: string): string | undefined {
  return /^\S*\/decks\?code=([\w-]+)\S*$/.exec(text.trim())?.[1];
}
