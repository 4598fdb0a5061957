/** Whether at most one key was wrong, added, dropped, or swapped with its neighbour. */
export function isNearMiss(typed: string, answer: string): boolean {
  let same = 0;
  while (same < typed.length && typed[same] === answer[same]) same++;
  const [rest, due] = [typed.slice(same), answer.slice(same)];
  return (
    rest.slice(1) === due.slice(1) ||
    rest.slice(1) === due ||
    rest === due.slice(1) ||
    (rest[0] === due[1] && rest[1] === due[0] && rest.slice(2) === due.slice(2))
  );
}

/** In a shorter answer, one letter makes too many other words. */
export const LONG_ANSWER = 6;

function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

/** Whether a folded text is a long answer with one slip. A wrong digit is another number, not a slip. */
export function isSlipFor(typed: string, answer: string): boolean {
  return (
    answer.length >= LONG_ANSWER &&
    Math.abs(typed.length - answer.length) <= 1 &&
    typed !== answer &&
    isNearMiss(typed, answer) &&
    digitsOf(typed) === digitsOf(answer)
  );
}
