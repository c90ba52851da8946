/** Unlike navigator.clipboard, this also works on a page served over plain HTTP. */
export function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/**
 * Copies text that is still on its way. Call it in the click itself: Safari copies nothing after a
 * round trip, unless it was handed the promise beforehand. Plain HTTP has no such call.
 */
export async function copyWhenKnown(text: Promise<string>): Promise<boolean> {
  if (!("ClipboardItem" in window)) return copyText(await text);
  const blob = text.then((known) => new Blob([known], { type: "text/plain" }));
  // The failure is thrown below, where the text is awaited.
  blob.catch(() => {});
  const item = new ClipboardItem({ "text/plain": blob });
  return navigator.clipboard.write([item]).then(
    () => true,
    async () => copyText(await text),
  );
}
