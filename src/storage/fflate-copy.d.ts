// The query makes the bundler take fflate as a separate module, and keep only this function.
// Otherwise the first load would carry all of fflate that zip archives and maps need.
declare module 'fflate?copy' {
  export { inflateSync } from 'fflate';
}
