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
