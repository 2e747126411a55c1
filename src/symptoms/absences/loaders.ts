// ld.so, dyld and Windows' loader, and the programs that pass their complaints on.
import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { missing } from './lacks.js';

/** Unlike `lacks`, it reads warnings too: a program that only warns of a library then runs without the GPU. */
const unloadable = (signs: readonly string[], ...patterns: readonly RegExp[]): Wording => ({
  signs,
  read({ text }) {
    // These numbers are Windows' other reasons for not loading a file.
    if (/WinError (?:1455|193|127|1114)\b/.test(text)) return undefined;
    const { name, neededBy } = patterns.map((pattern) => pattern.exec(text)).find(Boolean)?.groups ?? {};
    return name ? missing('sharedLibrary', name, 'loader', { neededBy }) : undefined;
  },
});

export const LOADERS: readonly Wording[] = [
  unloadable(
    [
      'error while loading shared libraries',
      'Error loading shared library',
      'cannot open shared object file',
      '无法打开共享对象文件',
      'del objeto compartido',
      'Ne peut ouvrir le fichier d',
      'Shared-Object-Datei',
      '共有オブジェクトファイル',
      'открыть разделяемый',
      'Unable to load DLL',
      'Unable to load shared library',
      'Unable to load any of',
      'Could not find module',
      'Could not load dynamic library',
      'Could not load library',
      'Could not locate',
      'Cannot load ',
      'error: failed to open',
      'or one of its dependencies',
      '.dll was not found',
      '.dll is missing',
      '.dll -> not found',
      '.dll，无法继续',
      '.dll, 无法继续',
      ".dll'. TensorFlow",
      'is not found or cannot be loaded',
      'not found in the system path',
      'DLL load failed',
      'LoadLibrary failed with error 126',
      'Library not loaded: ',
      "Can't open dynamic library",
    ],
    /(?:(?<neededBy>[^\s:]{1,300}): )?error while loading shared libraries: (?<name>[\w+./-]{1,200}\.(?:so[\d.]{0,12}|dll)): (?!file too short|invalid ELF|wrong ELF|ELF |failed to map|cannot (?:allocate|restore|enable))/,
    /Error loading shared library (?<name>[\w+.-]{1,100}): No such file(?: or directory \(needed by (?<neededBy>[^)]{1,400}))?/,
    /(?<![^\s'"(])(?<name>\.{0,2}\/[\w+./@-]{1,300}\.so[\d.]{0,12}): cannot open shared object file/,
    /(?:找不到 ?|Could not find ')(?<name>[\w@/.-]{1,200}\.dll)/,
    /(?<name>lib\w{1,30}\.so)\.\*\[0-9\] not found in the system path/,
    /(?<name>[\w+.-]{1,100}\.(?:so[\d.]{0,12}|dll)): (?:cannot open shared object file|无法打开共享对象文件|no se puede abrir el \w{7} del objeto|Ne peut ouvrir le fichier d|Kann die Shared-Object-Datei|共有オブジェクトファイルを開けません|невозможно открыть разделяемый)/,
    /Unable to load (?:DLL|shared library) '(?<name>[\w.-]{1,100})'/,
    /Could not (?:find module|load dynamic library|load library|locate) '?(?<name>[^']{1,300}?\.(?:dll|pyd|so(?:\.\d{1,4}){0,4}))/,
    /(?:Unable to load any of \{|Cannot load |failed to open )(?<name>(?:lib|nv|cu)[\w.-]{1,60}\.(?:dll|so(?:\.\d{1,3}){0,3}))/,
    /Error loading "(?<name>[^"]{1,300})" or one of its dependencies/,
    /(?:because|Library) (?<name>[\w.+-]{1,100}\.(?:dll|so[\d.]{0,12})) (?:was|is) not found/,
    /(?<name>[\w.+-]{1,100}\.dll) is missing/,
    // CuPy lists optional libraries too, which have no such number.
    /^\s{0,8}(?<name>[a-z]{1,20}64_[\d_]{1,8}\.dll) -> not found/,
    /DLL load failed while importing (?<name>\w{1,100}): (?:The specified module|找不到指定的模块|找不到指定的模組|指定されたモジュール|지정된 모듈|Das angegebene Modul|Le module spécifié|No se puede encontrar el módulo|Не найден указанный модуль|Não foi possível encontrar o módulo)/,
    /LoadLibrary failed with error 126 .{0,200}?trying to load "(?<name>[^"]{1,300})"/,
    /Can't open dynamic library: (?<name>.{1,300}?\.dll)\W{1,3}[Ee]rror: Error 126/,
    /Library not loaded: '?(?<name>[^\s']{1,300}\.dylib)/,
  ),
  wording(
    ['GLIBC_2.', 'GLIBCXX_3.', 'CXXABI_1.'],
    /(?:([^\s:]{1,400}): )?version [`'‘"]?((?:GLIBC|GLIBCXX|CXXABI)_[\d.]{1,10})['’"`]? not (?:found|defined)(?: \(required by ([^)]{1,600})\))?|((?:GLIBC|GLIBCXX|CXXABI)_[\d.]{1,10})['’"`]? not found/,
    ([library, version, neededBy, bare = '']) => ({
      kind: 'missingSymbolVersion',
      version: version ?? bare,
      library,
      neededBy,
    }),
  ),
];
