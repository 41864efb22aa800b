export function download(fileName: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = fileName;
  link.click();
  // Some browsers read the URL only after their "Save as" dialog closes, so keep it for a while.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
