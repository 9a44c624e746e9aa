/** Whether a line that a server wrote to its standard error is an ordinary one of its log, and no sign of trouble. */
export function isRoutine(line: string): boolean {
  return line.includes('"level":"info"');
}
