export * from './download';
export * from './library';
export * from './preferences';
