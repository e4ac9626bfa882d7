/**
 * Each of Python's files, by its path from the top of the site. The build fills this in: see rendering/assets.py.
 * @type {Record<string, { size: number, sha256: string }>}
 */
export const CHECKSUMS = {};
