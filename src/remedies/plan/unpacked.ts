// Sources that pip or uv unpacked, and removed after the failure. No command can edit them, but a flag may do the same.
import type { Draft, SourceEdit } from './draft.js';
import { literal } from './template.js';

export const UNPACKED_BY_INSTALLER =
  /^.{0,300}?[\\/](?:pip-(?:install|wheel)-[^\\/]+[\\/][^\\/]+|pip-req-build-[^\\/]+|sdists-v\d+[\\/].{0,200}?[\\/]src)[\\/]/;

/** A plain word may name other things too. */
const DISTINCT_NAME = /^(?=\w{0,80}[A-Z_])[A-Za-z_]\w{6,80}$/;

/** False if no flag stands for the edit, or if the file is there to be edited. */
export function carryAsFlags(draft: Draft, edit: SourceEdit): boolean {
  if (!UNPACKED_BY_INSTALLER.test(edit.file)) return false;
  if (edit.kind === 'addInclude') {
    // The host compiler's flags reach C files too, which cannot include a header of C++.
    if (!/\.cuh?$/.test(edit.file) || edit.after || !/^\w[\w./-]{0,200}$/.test(edit.header)) return false;
    draft.reach({ kind: 'flags', for: 'nvcc', flags: ['-include', literal(edit.header)] });
  } else if (DISTINCT_NAME.test(edit.find) && /^[\w:]{1,80}$/.test(edit.replace)) {
    const flags = [`-D${edit.find}=${edit.replace}`];
    for (const stage of ['cxx', 'nvcc'] as const) draft.reach({ kind: 'flags', for: stage, flags });
  } else return false;
  draft.notes.push("The installer's copy of the source is gone, so the commands have the compiler do that.");
  return true;
}
