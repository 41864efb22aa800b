/** Converts full-width digits, a true minus sign and a spreadsheet's `1.2E+03` to plain ones. */
function toPlainDigits(text: string): string {
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  return /^\d([.,]\d+)?e[-+]?\d{1,2}$/i.test(plain)
    ? Number(plain.replace(',', '.'))
        .toFixed(16)
        .replace(/\.?0+$/, '')
        .replace(/\.\d{3}$/, '$&0')
    : plain;
}

const GROUPED = /^([-+]?[1-9]\d{0,2}([\s,.'’])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,]\d+))?$/;
const ONE_POINT_OR_COMMA = /^[-+]?\d+[.,]\d+$/;

/**
 * Reads a number in a field or a roster cell, or returns null. `1,500` and `1.500` are 1500 where
 * a `whole` number is wanted, and 1.5 elsewhere: every value that may have a fraction is small.
 * The caller checks that the result is whole, so that it can say why `12.5` is refused.
 */
export function readTypedNumber(text: string, whole: boolean): number | null {
  const plain = toPlainDigits(text);
  const grouped = whole || !ONE_POINT_OR_COMMA.test(plain) ? GROUPED.exec(plain) : null;
  const [, groups = '', separator = '', fraction = ''] = grouped ?? [];
  const digits = (grouped ? groups.replaceAll(separator, '') + fraction : plain).replace(',', '.');
  // Adding 0 turns -0 into 0.
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) + 0 : null;
}
