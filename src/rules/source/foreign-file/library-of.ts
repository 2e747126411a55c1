import { providerOf } from '../../../knowledge/catalogue/index.js';
import type { Provider } from '../../../model/provider.js';

const MOST_FOLDERS = 6;

/** The library that a header belongs to. Any folders may stand before the name by which it is included. */
export function providerOfPath(file = ''): Provider | undefined {
  if (!/\.(?:h|hh|hpp|ipp|inl|inc)$/.test(file)) return undefined;
  const parts = file.split(/[\\/]/).filter(Boolean).slice(-MOST_FOLDERS);
  // A bare name, such as png.h, counts only in an include folder.
  return parts
    .map((_, index) => (index < parts.length - 1 || parts.includes('include') ? parts.slice(index).join('/') : ''))
    .map((name) => providerOf({ kind: 'header', name })?.provider)
    .find((provider) => provider?.origin === 'thirdParty' || provider?.origin === 'python');
}
