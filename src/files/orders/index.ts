export { splitLines } from './layout';
export { requirePlace } from './names';
export { guessSender, readMessage } from './read-message';
export type { Message } from './read-message';
export { ordersIn, readOrders, sizeProblem } from './read-orders';
export type { Choice, OrderLine } from './read-orders';
export { ROAMING_TASKS, standingOrdersFor } from './standing';
export { orderLineText, orderText, writeOrders } from './write-orders';
