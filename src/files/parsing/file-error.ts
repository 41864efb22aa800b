const SHOWN = 8;

/** A file that cannot be read. Each problem gives its place and its cause. */
export class FileError extends Error {
  readonly problems: string[];

  constructor(problems: string[], total: number = problems.length) {
    const shown = problems.slice(0, SHOWN);
    if (total > shown.length) shown.push(`…and ${total - shown.length} more.`);
    super(shown.join('\n'));
    this.problems = shown;
  }

  /** Says in which part of a file an error arose. Any other error is passed on as it is. */
  static within(part: string, error: unknown): unknown {
    return error instanceof FileError
      ? new FileError(error.problems.map((problem) => `${part}: ${problem}`))
      : error;
  }

  /** Describes only the problems that will be shown, since finding a place takes time. */
  static of<T>(problems: T[], describe: (problem: T) => string): FileError {
    return new FileError(problems.slice(0, SHOWN).map(describe), problems.length);
  }
}
