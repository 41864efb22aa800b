import { commandSchema, pathText } from '../rules';
import type { Command } from '../rules';
import { FileError } from './parsing/file-error';
import { readJson } from './parsing/json';
import { decodeText } from './parsing/text';
import { checkLeniently } from './parsing/lenient-check';

export interface CommandLine {
  line: number;
  command: Command;
}

function checkCommand(value: unknown, line: number): CommandLine {
  const checked = checkLeniently(commandSchema, value);
  if ('value' in checked) return { line, command: checked.value };
  throw FileError.of(checked.problems, ({ path, cause }) =>
    path.length > 0
      ? `Line ${line}, ${pathText(path)}: ${cause}.`
      : `Line ${line}: the command ${cause}.`,
  );
}

/**
 * Reads one JSON array of commands, or JSON Lines, in which empty lines and comments are skipped.
 */
export function readCommands(bytes: Uint8Array): CommandLine[] {
  const text = decodeText(bytes);
  if (text.trimStart().startsWith('[')) {
    const { value, lineOf } = readJson(text);
    return (value as unknown[]).map((command, index) => checkCommand(command, lineOf([index])));
  }
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (/^\s*(#|\/\/|$)/.test(line)) return [];
    return [checkCommand(readJson(line.replace(/,\s*$/, ''), index + 1).value, index + 1)];
  });
}
