import { commandSchema, pathText } from '../rules';
import type { Command } from '../rules';
import { FileError } from './reading/file-error';
import { readJson } from './reading/json';
import { decodeText } from './reading/text';
import { checkTyped } from './reading/tidy';

export interface CommandLine {
  line: number;
  command: Command;
}

function readCommand(text: string, line: number): CommandLine {
  const checked = checkTyped(commandSchema, readJson(text.replace(/,\s*$/, ''), line).value);
  if ('value' in checked) return { line, command: checked.value };
  throw FileError.of(checked.problems, ({ path, cause }) =>
    path.length > 0
      ? `Line ${line}, ${pathText(path)}: ${cause}.`
      : `Line ${line}: the command ${cause}.`,
  );
}

/** JSON Lines: a command to a line. Empty lines and comments are passed over. */
export function readCommands(bytes: Uint8Array): CommandLine[] {
  return decodeText(bytes)
    .split(/\r\n|\r|\n/)
    .flatMap((text, index) => (/^\s*(#|\/\/|$)/.test(text) ? [] : [readCommand(text, index + 1)]));
}
