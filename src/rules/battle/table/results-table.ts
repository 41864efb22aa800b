import { COLUMNS } from '../../model/battle';
import type { Column } from '../../model/battle';

/** AE, DE, or the attacker's loss and then the defender's. A star drives that side back. */
export const CELL = /^(AE|DE|\*?([1-9]\d?%|-)\/([1-9]\d?%|-)\*?)$/;

export const ROLLS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '11+'];

// prettier-ignore
export const RESULTS_TABLE: string[][] = [
  //         1:3        1:2        1:1        3:2        2:1        3:1        4:1        5:1
  /*  2  */ ['AE',      'AE',      'AE',      '*30%/-',  '30%/10%', '*20%/-',  '20%/5%',  '10%/-'  ],
  /*  3  */ ['AE',      'AE',      '*30%/-',  '30%/10%', '*20%/-',  '20%/5%',  '10%/-',   '10%/10%'],
  /*  4  */ ['AE',      '*30%/-',  '30%/10%', '*20%/-',  '20%/5%',  '10%/-',   '10%/10%', '-/10%'  ],
  /*  5  */ ['*30%/-',  '30%/10%', '*20%/-',  '20%/5%',  '10%/-',   '10%/10%', '-/10%',   '-/20%*' ],
  /*  6  */ ['30%/10%', '*20%/-',  '20%/5%',  '10%/-',   '10%/10%', '-/10%',   '-/20%*',  '-/30%*' ],
  /*  7  */ ['*20%/-',  '20%/5%',  '10%/-',   '10%/10%', '-/10%',   '-/20%*',  '-/30%*',  'DE'     ],
  /*  8  */ ['20%/5%',  '10%/-',   '10%/10%', '-/10%',   '-/20%*',  '-/30%*',  'DE',      'DE'     ],
  /*  9  */ ['10%/-',   '10%/10%', '-/10%',   '-/20%*',  '-/30%*',  'DE',      'DE',      'DE'     ],
  /* 10  */ ['10%/10%', '-/10%',   '5%/20%',  '-/30%*',  'DE',      'DE',      'DE',      'DE'     ],
  /* 11+ */ ['-/10%',   '5%/20%',  '-/30%*',  'DE',      'DE',      'DE',      'DE',      'DE'     ],
];

/** The index of the row that a 2D6 total reads. */
export function rowFor(total: number): number {
  return Math.min(total - 2, ROLLS.length - 1);
}

export function cellAt(table: string[][], column: Column, total: number): string {
  return table[rowFor(total)]?.[COLUMNS.indexOf(column)] as string;
}
