export function download(fileName: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = fileName;
  link.click();
  // Some browsers read the address only after their "Save as" dialog.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
