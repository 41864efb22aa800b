import { rankBy } from '../../util';

/** The Windows code pages that spreadsheets still save in. */
export const CODE_PAGES = {
  'windows-1250': 'Central European',
  'windows-1252': 'Western European',
  'windows-1251': 'Cyrillic',
  'windows-1254': 'Turkish',
  'iso-8859-2': 'Central European (ISO)',
};
export type CodePage = keyof typeof CODE_PAGES;

interface Language {
  page: CodePage;
  letters: string;
  /** What its spelling never has. */
  never?: RegExp;
  /** What its spelling has in plain letters. It settles a tie. */
  sign?: RegExp;
}

const POLISH = {
  letters: 'ąćęłńóśźż',
  never: /[ćńśź][aeiouy]/g,
  sign: /cz|sz|rz|dz|sk[ia]\b|pol(sk|ish|and)/,
};

const LANGUAGES: Language[] = [
  { page: 'windows-1252', letters: 'äöüßéè' },
  { page: 'windows-1252', letters: 'àâçéèêëîïôùûœ', never: /êd\b|ê\b|œ[^iu]/g },
  { page: 'windows-1252', letters: 'áéíóúñüãõçâêôàèìò', never: /ñ(?![aeiouáéíóú])/g },
  { page: 'windows-1252', letters: 'åæøäöé', never: /[aeiouy]æ/g },
  { page: 'windows-1250', ...POLISH },
  { page: 'windows-1250', letters: 'áčďéěíňóřšťúůýžľôä', sign: /czech|slovak/ },
  { page: 'windows-1250', letters: 'áéíóöőúüűăâîşţčćđšž' },
  { page: 'windows-1254', letters: 'çğıöşüâî̇' },
  { page: 'iso-8859-2', ...POLISH },
  {
    page: 'windows-1251',
    letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ',
    never: /[a-z][а-яё]|[а-яё][a-z]/g,
  },
];

const PUNCTUATION = '‘’“”„–—…×°§«»\u00a0€·•№';

export function decodeAs(bytes: Uint8Array, page: CodePage): string {
  // As a stream, since Node's short cut reads Windows-1252 as Latin-1.
  return new TextDecoder(page).decode(bytes, { stream: true });
}

/** A file does not name its code page. The likeliest is the one in which it reads as some one language. */
export function guessCodePage(bytes: Uint8Array): CodePage {
  const sample = bytes.subarray(0, 500_000);
  const oddness = ({ page, letters, never, sign }: Language): number => {
    const text = decodeAs(sample, page).toLowerCase();
    const strange = (text.match(/\P{ASCII}/gu) ?? []).filter(
      (each) => !letters.includes(each) && !PUNCTUATION.includes(each),
    );
    // A foreign letter may be a foreign name, but a symbol in the middle of a word is surely wrong.
    const symbols =
      text.match(/\p{L}[^\p{ASCII}\p{L}’–—\u00a0…”“»]|[^\p{ASCII}\p{L}‘’–—\u00a0„“«×№]\p{L}/gu) ??
      [];
    return (
      strange.length +
      3 * (symbols.length + ((never && text.match(never)?.length) ?? 0)) -
      (sign?.test(text) ? 0.5 : 0)
    );
  };
  return rankBy(LANGUAGES, oddness)[0]?.page ?? 'windows-1252';
}
