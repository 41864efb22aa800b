import type { Reaction } from '../model/battle';

export const MORALE_ROWS = ['1', '2', '3', '4', '5+'];
export const MORALE_COLUMNS = ['10%', '20%', '30%', '40%', '50%', 'over 50%'];

// prettier-ignore
export const MORALE_TABLE: Reaction[][] = [
  //       10%          20%          30%          40%          50%          over 50%
  /* 1  */ ['fall back', 'retreat',   'flee',      'flee',      'flee',      'flee'   ],
  /* 2  */ ['fight on',  'fall back', 'retreat',   'flee',      'flee',      'flee'   ],
  /* 3  */ ['fight on',  'fight on',  'fall back', 'retreat',   'flee',      'flee'   ],
  /* 4  */ ['fight on',  'fight on',  'fight on',  'fall back', 'retreat',   'flee'   ],
  /* 5+ */ ['fight on',  'fight on',  'fight on',  'fight on',  'fall back', 'retreat'],
];
