/** Long enough for a browser that asks where to save before it reads the file. */
const KEEP_URL_MS = 60_000;

export function downloadFile(name: string, content: string | Blob, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}

/** Hands a file to a phone's share sheet, or else downloads it. False if the player closed the sheet. */
export async function saveFile(name: string, content: string | Blob, type = 'text/plain'): Promise<boolean> {
  const files = [new File([content], name, { type })];
  // A computer's share sheet has no way to just save the file.
  if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      // Any other refusal (this type of file, or too long since the tap) falls back to the download.
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  downloadFile(name, content, type);
  return true;
}
