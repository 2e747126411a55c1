// An artifact's name as a tool writes it, brought to the spellings under which the catalogue may list it.
import type { Artifact } from '../../model/provider.js';
import { baseName } from '../../model/words.js';

/** No file or symbol of the catalogue is longer. */
const LONGEST = 300;

/** Code from Windows spells folders in any case. A bare `Archive.h` is the project's own, and not libarchive's. */
export const headerKey = (header: string): string => (header.includes('/') ? header.toLowerCase() : header);

function ofLibrary(path: string): string[] {
  const file = baseName(path).toLowerCase();
  const stem = file.replace(/^-l:?/, '').replace(/\.(?:lib|dll\.a|a|dll|dylib|so[\d.]{0,20})$/, '');
  const bare = stem.replace(/^lib/, '');
  // Wheels add a hash to the libraries that they bundle.
  const unhashed = bare.replace(/-[\da-f]{8}$/, '');
  const plain = unhashed.replace(/[_-]static(?:_nocallback)?$/, '');
  // A DLL has its version in its name: cudart64_12, libcurl-4.
  const unnumbered = plain.replace(/(?:32|64)?(?:[_-]\d[\d_.]{0,20})?$/, '');
  return [stem, bare, plain, unnumbered];
}

function ofSymbol(symbol: string): string[] {
  const [head = ''] = symbol.split(/[(<[@]/, 1);
  const name = head.replace(/^(?:__imp_|operator )/, '').trim();
  if (symbol.includes('(') && !/::|^operator /.test(head)) return [];
  // 32-bit Windows and macOS put an underscore first.
  return [name, name.replace(/^_{1,3}/, '')];
}

function ofProgram(path: string): string[] {
  const name = baseName(path)
    .toLowerCase()
    .replace(/\.(?:exe|bat|cmd)$/, '');
  return [name, name.replace(/-\d[\d.]{0,8}$/, '')];
}

const SPELLINGS: Record<Artifact['kind'], (name: string) => string[]> = {
  header: (name) => [headerKey(name.replaceAll('\\', '/'))],
  library: ofLibrary,
  sharedLibrary: ofLibrary,
  symbol: ofSymbol,
  name: (name) => [name],
  program: ofProgram,
  // vcpkg puts "unofficial-" before the CMake packages that it wrote itself. A variable spells x11-xcb with an underscore.
  package: (name) => [
    name.toLowerCase(),
    name.toLowerCase().replace(/^(?:lib|unofficial-(?:lib)?)/, ''),
    name.toLowerCase().replaceAll('_', '-'),
  ],
  macro: (name) => [name.toLowerCase()],
  module: (name) => [name, name.split('.', 1).join('')],
};

/** The most exact first. */
export const spellingsOf = ({ kind, name }: Artifact): string[] => SPELLINGS[kind](name.slice(0, LONGEST));
