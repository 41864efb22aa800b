import { writeFileSync } from 'node:fs';
import { drawUsual } from '../symbols/draw';

writeFileSync('src/symbols/usual.json', `${JSON.stringify(drawUsual())}\n`);
