export {
  breakdownText,
  CCR_NAMES,
  elementName,
  elementsText,
  kindName,
  MORALE_NAMES,
} from './cards';
export { appearanceText, contactName, lastSeenText } from './contacts';
export { HOUSE_RULES } from './house-rules';
export { entryText } from './journal';
export { MUTINY_OUTCOMES } from './journal/mutiny';
export { GRIEVANCES } from './journal/towns';
export { NUMBERS } from './numbers';
export { standingOrdersText } from './orders';
export {
  capital,
  clockText,
  days,
  doing,
  figure,
  hexes,
  LINE_NAMES,
  listOf,
  men,
  momentText,
  namesOf,
  percent,
  rollsForPlan,
  RULE_NAMES,
  shortDay,
  SIZE_NAMES,
} from './phrases';
export { coordinatesText, landmark, sizeText, windFrom } from './places';
export { CLASSES, rulebook } from './rulebook';
export type { Chapter } from './rulebook';
export type { Paragraph } from './rulebook/paragraph';
export {
  AID_NAMES,
  benefitSum,
  deadlockText,
  edgeSum,
  ENGAGEMENT_NAMES,
  rangeSum,
  scoutingSum,
  scoutingVerdict,
  scoutSums,
} from './scouting';
export { lossesSum, moraleSum, ratioSum, sideSum, strengthSum, supportSum } from './sums';
export { cutOf, supplyReport } from './supply';
export type { SupplyReport } from './supply';
export { durationText, REACTION_NAMES, verdictName, VICTOR_NAMES } from './verdicts';
