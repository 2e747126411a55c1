import { testRule } from '../../../test/support/rules.js';

const link = (
  symbol,
) => `/usr/bin/ld: warning: libtile.so.2, needed by vendor/libatlasmap.so, may conflict with libtile.so.1
/usr/bin/ld: main.c:(.text+0x1e): undefined reference to \`${symbol}'
collect2: error: ld returned 1 exit status`;

testRule('link/two-versions', {
  fires: {
    'a symbol of the library that is there twice': { log: link('tile_open'), first: 'version of libtile.so.2' },
    "a versioned namespace in another's function": {
      log: "/usr/bin/ld: warning: libfmt.so.11, needed by /usr/lib/libviz.so, may conflict with libfmt.so.8\nblur.c:(.text+0x1a): undefined reference to `viz::say(fmt::v8::string_view)'\ncollect2: error: ld returned 1 exit status",
      cause: 'two versions of fmt',
    },
  },
  nearMisses: {
    'a symbol of something else': link('draw_menu'),
  },
});
