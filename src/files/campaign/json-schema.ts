import stringify from 'json-stringify-pretty-compact';
import * as z from 'zod';
import { campaignSchema, daySchema, VERSION } from '../../rules';

/** The campaign file's JSON Schema, made from the checks that open one. */
export function campaignJsonSchema(): string {
  const { $schema, ...rest } = z.toJSONSchema(campaignSchema, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      // No limit is said by saying none.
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
