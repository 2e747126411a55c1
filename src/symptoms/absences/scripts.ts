// qmake, Perl and the other scripts that configure many projects.
import type { Wording } from '../../model/symptom.js';
import { wording } from '../wording.js';
import { lacks, missing } from './lacks.js';

export const SCRIPTS: readonly Wording[] = [
  // qmake does not say which Qt it belongs to. Qt 6's projects have mostly moved to CMake.
  wording(['Unknown module(s) in QT'], /in QT: ([\w -]{1,300})/, ([modules = '']) =>
    modules
      .split(' ')
      .map((name) =>
        missing(
          'package',
          `Qt${name === 'core5compat' ? 6 : 5}${name.replace(/(?<!^core|^gui|^widgets)-private/, '').replace('-', '')}`,
          'project',
        ),
      ),
  ),
  lacks(
    'package',
    'pkg-config',
    ['development package not found'],
    /ERROR: (?<name>[\w+.-]{1,80}) development package/,
  ),
  // Debian's qmake is only a chooser, which is there without any Qt.
  lacks(
    'program',
    'project',
    ['could not find a Qt installation', ": could not exec '/usr/lib"],
    /^(?<name>[a-z]{3,20}): could not/,
  ),
  lacks('program', 'shell', ['ERROR: Cannot run compiler'], /run compiler '(?<name>[^']{1,200})'/),
  lacks('program', 'shell', [': Cannot exec: No such'], /^tar \(\w{1,12}\): (?<name>\w{2,20}): Cannot exec/),
  wording(['external entity "http://docbook'], /docbook\.sourceforge\.net/, () =>
    missing('package', 'docbook-xsl', 'project'),
  ),
  lacks('program', 'project', ['ERROR: Cannot find the '], /Cannot find the (?<name>\w{2,30}) binary/),
  lacks('program', 'project', ['(pahole) is not available', 'Error calling dlltool'], /(?<name>pahole|dlltool)/),
  lacks('module', 'project', ["or Python module 'em'"], /Python module '(?<name>em)'/),
  lacks('program', 'project', ['Provide a path to gdal-config'], /(?<name>gdal-config)/),
  wording(["can't find header files for ruby"], /ruby\.h/, () => missing('header', 'ruby.h', 'project')),
  wording(['Specify MYSQLCLIENT_CFLAGS'], /MYSQL/, () => [
    missing('package', 'mysqlclient', 'project'),
    missing('program', 'pkg-config', 'project'),
  ]),
  lacks('package', 'project', ['and headers/libs are not'], /--with-(?<name>\w{2,30})=yes/),
  wording(['.pm in @INC'], /Can't locate ([\w/]{1,120}\.pm) in/, ([file = '']) => missing('package', file, 'perl')),
  wording(['perl module is required'], /(\w[\w:]{0,80}) perl module is/, ([name = '']) =>
    missing('package', `${name.replaceAll('::', '/')}.pm`, 'perl'),
  ),
];
