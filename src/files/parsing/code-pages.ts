import { sortBy } from '../../util';

/** The code pages that spreadsheets still save in. When two fit equally well, the earlier is chosen. */
export const CODE_PAGES = {
  'windows-1250': 'Central European',
  'windows-1252': 'Western European',
  'windows-1251': 'Cyrillic',
  'windows-1254': 'Turkish',
  'iso-8859-2': 'Central European (ISO)',
};
export type CodePage = keyof typeof CODE_PAGES;

const SAMPLE_BYTES = 500_000;
/** Western European is by far the most common, so another code page must clearly beat it. */
const WESTERN_WEIGHT = 1.25;

/**
 * The words that have a byte above 127, as a string with one character for each byte.
 * The rest of a roster is mostly English, which would make any file look Western European.
 */
function accentedWords(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, SAMPLE_BYTES), (byte) => String.fromCharCode(byte))
    .join('')
    .split(/[^a-z\x80-\xff]+/i)
    .filter((word) => word.length > 1 && /[\x80-\xff]/.test(word))
    .join(' ');
}

/** The most likely code page. The detector is about 700 kB gzipped, so it is loaded only here. */
export async function detectCodePage(bytes: Uint8Array): Promise<CodePage> {
  const words = accentedWords(bytes);
  // A lone “à” or a dash gives the detector nothing to go by.
  if (!words) return 'windows-1252';
  const { detectAll } = await import('jschardet');
  const pages = Object.keys(CODE_PAGES) as CodePage[];
  const guesses = detectAll(words, { detectEncodings: pages, minimumThreshold: 0 });
  const score = (page: CodePage): number =>
    (guesses.find(({ encoding }) => encoding?.toLowerCase() === page)?.confidence ?? 0) *
    (page === 'windows-1252' ? WESTERN_WEIGHT : 1);
  return sortBy(pages, (page) => -score(page))[0] as CodePage;
}
