// A short name for a long text. It shows up an accident, and is no defence against a forgery.

/**
 * The 32-bit FNV-1a hash of a text's UTF-8. The browser's own hashes are not offered to a site on plain HTTP.
 * @param {string} text
 * @returns {string} Eight hexadecimal digits.
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
