// The package has no types of its own.
declare module 'jsfive' {
  export class File {
    constructor(contents: ArrayBuffer);
    get(dataset: string): { value: number[] };
  }
}
