import { writeFileSync } from 'node:fs';
import { drawUsual } from '../formats/symbols/draw';

writeFileSync('src/formats/symbols/usual.json', `${JSON.stringify(drawUsual())}\n`);
