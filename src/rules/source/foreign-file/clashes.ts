// Two files that should not have met: copies of one library, or a project's name and the system's.
import { POSIX_HEADER } from '../../../knowledge/portability.js';
import type { Message } from '../../../model/message.js';
import type { Verdict } from '../../../model/rule.js';
import { possible } from '../../../model/verdict.js';
import { baseName } from '../../../model/words.js';
import { editableSource, isEditable, whoseFile } from '../../../situation/whose-file.js';

/** A note that shows the declaration which a call, or a second declaration, does not fit. */
const DECLARATION =
  /^(.{1,400}?)[:(]\d{1,6}[\d:,) ]{1,12} note: (?:declared here|candidate|see (?:declaration|previous)|expected '|previous|old declaration|originally defined)/;

export const declaringFile = ({ details, body }: Message): string | undefined =>
  details.map((line) => DECLARATION.exec(line)?.[1]).find(Boolean) ??
  /\((?:declared|previous definition) at line \d{1,6} of "?(.{1,400}?\.[a-z]{1,3})"?\)/.exec(body)?.[1];

const aside = (path: string): { summary: string } => ({
  summary: path.startsWith('/usr/local/')
    ? `Uninstall the copy in /usr/local, or move ${path} and its libraries aside. Then configure in a new build folder.`
    : 'Run "conda deactivate" until no environment is active, and configure in a new build folder.',
});

/** A header from one prefix that meets a declaration from another, or that hides the system's. */
export function twoCopies(message: Message): Verdict | undefined {
  const files = [message.file, declaringFile(message)].flatMap((path) => path ?? []);
  const local = files.find((path) => /^\/usr\/local\/include\/|(?:\/envs\/[^/]{1,80}|conda\d?)\/include\//.test(path));
  if (!local) return undefined;
  const [folder = local, name = ''] = /^.{1,400}?\/include\/([^/]{1,80})/.exec(local) ?? [];
  const system = files.find((path) => /^\/?usr\/include\//.test(path) && !['gcc', 'libc'].includes(whoseFile(path)));
  const hides = POSIX_HEADER.test(name) || /^(?:assert|errno|iconv|limits|math|std\w{2,4}|string|time)\.h$/.test(name);
  if (!system && !hides) return undefined;
  return possible(
    system
      ? `The system's ${baseName(system)} is compiled with ${baseName(local)} from ${folder}, and was made for the system's own copy of that library.`
      : `${local} hides the system's header of that name.`,
    aside(folder),
  );
}

const SECOND_DECLARATION =
  /conflicting (?:types|declaration)|redeclared as|follows non-static|ambiguating new|redefinition|is incompatible with "|already (?:been (?:defined|declared)|has a body)/;

/** Projects carry their own versions of what a system lacked, and libraries gain such names later. */
export function nameTaken(message: Message): Verdict | undefined {
  const [file, other] = [editableSource(message), declaringFile(message)];
  if (!file || !other || isEditable(other) || !SECOND_DECLARATION.test(message.body)) return undefined;
  const name = /(\w{1,200})(?:\(|$)/.exec(/['"]([^'"]{1,400})['"]/.exec(message.body)?.[1] ?? '')?.[1] ?? 'a name';
  return possible(
    `${baseName(file)} declares ${name}, which ${other} has too.`,
    `If the ${name} on line ${message.fileLine} of ${baseName(file)} stands in for that one, delete it. Otherwise rename it throughout the project, as to own_${name}.`,
  );
}
