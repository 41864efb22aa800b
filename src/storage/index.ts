export * from './download';
export * from './library';
export * from './players-link';
export * from './preferences';
