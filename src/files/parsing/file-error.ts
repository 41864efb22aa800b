import { withoutOverrides } from '../../util';

const MAX_SHOWN = 8;

/** A file that cannot be read. Each problem gives its place and its cause. */
export class FileError extends Error {
  readonly problems: string[];

  constructor(problems: string[], total: number = problems.length) {
    const shown = problems.slice(0, MAX_SHOWN).map(withoutOverrides);
    if (total > shown.length) shown.push(`…and ${total - shown.length} more.`);
    super(shown.join('\n'));
    this.problems = shown;
  }

  /**
   * Prefixes a FileError's problems with the part of the file that they are in. Other errors are
   * returned unchanged.
   */
  static within(part: string, error: unknown): unknown {
    return error instanceof FileError
      ? new FileError(error.problems.map((problem) => `${part}: ${problem}`))
      : error;
  }

  /**
   * Calls `describe` only for the problems that will be shown, since finding a line number is slow.
   */
  static of<T>(problems: T[], describe: (problem: T) => string): FileError {
    return new FileError(problems.slice(0, MAX_SHOWN).map(describe), problems.length);
  }
}
