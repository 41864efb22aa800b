import { elementName } from '../../text';
import { ELEMENT_KINDS } from '../../rules';
import type { ElementKind } from '../../rules';
import type { SelectOption } from '../controls/Field';

export const ELEMENT_KIND_OPTIONS = ELEMENT_KINDS.map((kind): SelectOption<ElementKind> => [
  kind,
  elementName({ kind }),
]);
