import { elementName } from '../../text';
import { ELEMENT_KINDS } from '../../rules';
import type { ElementKind } from '../../rules';
import type { Option } from '../controls/Field';

export const KINDS = ELEMENT_KINDS.map((kind): Option<ElementKind> => [
  kind,
  elementName({ kind }),
]);
