import stringify from 'json-stringify-pretty-compact';
import * as z from 'zod';
import { campaignSchema, daySchema, VERSION } from '../../rules';

/** The campaign file's JSON Schema, generated from the Zod schema that checks it. */
export function campaignJsonSchema(): string {
  const { $schema, ...rest } = z.toJSONSchema(campaignSchema, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      // Leave out the bounds that only mean "no limit".
      if (jsonSchema.maxItems === Infinity) delete jsonSchema.maxItems;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (zodSchema === (daySchema as unknown)) jsonSchema.pattern = '^\\d{4}-\\d\\d-\\d\\d$';
    },
  });
  const title = `Cantonment campaign, format version ${VERSION}`;
  const description =
    'Opening a file also checks what a schema cannot: that ids are unique and known, that hexes are on the map, and that roads are unbroken.';
  return `${stringify({ $schema, title, description, ...rest }, { maxLength: 120 })}\n`;
}
