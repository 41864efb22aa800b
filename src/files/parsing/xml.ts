import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { pluralize } from '../../util';
import { FileError } from './file-error';

export type { XmlElement };

/** References to control characters. XML 1.1 allows them, but the parser rejects them. */
const CONTROL_REFERENCES = /&#(x0*1?[0-8bcef]|x0*1[9ad]|0*([1-8]|1[124-9]|2\d|3[01]));/gi;

const XML_LIMITS = { elements: 500_000, depth: 100 };

/** Refuses a document that would exhaust the parser's memory or overflow its stack. */
function requireWithinLimits(text: string): void {
  let [elements, depth] = [0, 0];
  for (const [tag] of text.matchAll(
    /<!\[CDATA\[[^]*?(\]\]>|$)|<!--[^]*?(-->|$)|<\/|<(?=\w)|\/>/g,
  )) {
    if (tag === '<') [elements, depth] = [elements + 1, depth + 1];
    else if (tag.length === 2) depth = Math.max(0, depth - 1);
    if (depth > XML_LIMITS.depth)
      throw new FileError([`Its elements are nested over ${XML_LIMITS.depth} deep.`]);
    if (elements > XML_LIMITS.elements)
      throw new FileError([
        `It has more than the limit of ${pluralize(XML_LIMITS.elements, 'element')}.`,
      ]);
  }
}

/** Returns the root element. Entities that the document defines are never expanded. */
export function readXml(text: string): XmlElement {
  // Drop the declaration, since blank lines before it would be an error.
  const body = text.replace(/^(\s*)<\?xml\s[^>]*\?>/, '$1').replace(CONTROL_REFERENCES, '');
  const root = /<(\w+)/.exec(body)?.[1];
  requireWithinLimits(body);
  try {
    return parseXml(body, { ignoreUndefinedEntities: true }).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = body.includes(`</${root}>`)
      ? `the XML is damaged (${error.message.replace(/ \(line[^]*/, '')})`
      : `the text ends before </${root}>; it may have been cut short`;
    throw new FileError([`Line ${error.line}, column ${error.column}: ${cause}.`]);
  }
}

/** The elements at the end of a path of names, such as `features`, `feature`. */
export function elementsIn(parent: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) =>
      found.flatMap(
        ({ children }) =>
          children.filter(
            (child) => child instanceof XmlElement && (name === '*' || child.name === name),
          ) as XmlElement[],
      ),
    [parent],
  );
}

/** An element's text, without the text of its child elements. */
export function ownText(element: XmlElement | undefined): string {
  return (element?.children ?? [])
    .map((child) => (child instanceof XmlText ? child.text : ''))
    .join('')
    .trim();
}
