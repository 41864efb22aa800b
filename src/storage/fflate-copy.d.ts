// The query makes the bundler take fflate as a separate module, and keep only these two functions.
// Otherwise the first load would carry all of fflate that zip archives and maps need, twice as much.
declare module 'fflate?copy' {
  export { deflateSync, inflateSync } from 'fflate';
}
