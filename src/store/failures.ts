import { FileError } from '../files';
import type { Notice } from './table';

export function causesOf(error: unknown): string[] {
  return error instanceof FileError
    ? error.problems
    : [error instanceof Error ? error.message : String(error)];
}

export function failure(title: string, error: unknown): Notice {
  return { tone: 'error', title, lines: causesOf(error) };
}
