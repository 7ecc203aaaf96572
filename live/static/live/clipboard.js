/**
 * Put a box's text on the clipboard, and say whether that worked. If it didn't, the text is left selected.
 * @param {HTMLInputElement} box
 */
export async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A LAN without TLS has no `navigator.clipboard`.
    box.focus();
    box.select();
    return document.execCommand("copy");
  }
}
