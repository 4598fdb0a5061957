/** Parentheses hold a note, whose own semicolons cut nothing. */
const ANSWER = /(?:\([^()]*\)|[^;])+/g;

export function joinAnswers(answers: readonly string[]): string {
  return answers.join(' ; ');
}

export function splitAnswers(line: string): string[] {
  return (line.match(ANSWER) ?? []).map((answer) => answer.trim()).filter(Boolean);
}
