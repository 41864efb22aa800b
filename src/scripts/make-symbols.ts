import { writeFileSync } from 'node:fs';
import { drawCommonSymbols } from '../symbols/draw';

writeFileSync('src/symbols/usual.json', `${JSON.stringify(drawCommonSymbols())}\n`);
