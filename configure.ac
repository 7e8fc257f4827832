AC_PREREQ([2.69])
AC_INIT([wordladder], [2.0.0])
AC_CONFIG_SRCDIR([src/words/word.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AH_BOTTOM([/* Dates after 2038, where glibc's time_t has 32 bits unless asked. */
#if defined _FILE_OFFSET_BITS && _FILE_OFFSET_BITS == 64 && !defined _TIME_BITS
#define _TIME_BITS 64
#endif])
AC_CHECK_MEMBERS([struct stat.st_mtim])
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

AC_ARG_VAR([CC_FOR_BUILD], [the C compiler for programs that run during the build])
AC_ARG_VAR([CFLAGS_FOR_BUILD], [its flags])
AS_IF([test "$cross_compiling" = yes], [: "${CC_FOR_BUILD=cc}"], [: "${CC_FOR_BUILD=$CC}"])
: "${CFLAGS_FOR_BUILD=-O}"

PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([READLINE], [readline >= 7.0])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.10])
AC_SEARCH_LIBS([u8_grapheme_breaks], [unistring], [],
  [AC_MSG_ERROR([libunistring is needed (on Debian: libunistring-dev)])])
AC_SEARCH_LIBS([csv_parse], [csv], [], [AC_MSG_ERROR([libcsv is needed (on Debian: libcsv-dev)])])
AC_SEARCH_LIBS([exp], [m])
AM_GNU_GETTEXT([external], [need-ngettext])
AM_GNU_GETTEXT_REQUIRE_VERSION([0.19.8])
AM_ICONV
AS_IF([test "$am_cv_func_iconv" != yes], [AC_MSG_ERROR([iconv is needed])])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declares the wide-character functions of ncurses.])

AC_ARG_WITH([wordnet], [AS_HELP_STRING([--with-wordnet=DIR], [look for WordNet's index.noun there first])])
AS_CASE([$with_wordnet], [/*], [AC_DEFINE_UNQUOTED([WORDNET_FOLDER], ["$with_wordnet"], [Where to look for WordNet first.])])

# The feature macros in ncursesw.pc and readline.pc would clash with the ones chosen above.
strip_features='s/-D_[[A-Z_]]*SOURCE[[=0-9]]*//g'
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed "$strip_features")
READLINE_CFLAGS=$(echo "$READLINE_CFLAGS" | sed "$strip_features")

saved_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS"
AC_CHECK_DECL([BUTTON5_PRESSED], [],
  [AC_MSG_ERROR([ncurses 6 is needed: this one has mouse version 1, which has no wheel])],
  [#include <curses.h>])
CPPFLAGS=$saved_CPPFLAGS

# Only the tests need these.
PKG_CHECK_MODULES([CHECK], [check >= 0.12], [have_check=yes],
  [AC_MSG_WARN([Check is missing: 'make check' will skip the unit tests])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes],
  [AC_MSG_WARN([libvterm is missing: 'make check' will skip the screen tests])])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])
AC_PATH_PROGS([PYTEST], [pytest-3 pytest])

WARNING_CFLAGS=
for flag in -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-overlength-strings; do
  saved_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -Werror $flag"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
    [WARNING_CFLAGS="$WARNING_CFLAGS $flag"])
  CFLAGS=$saved_CFLAGS
done
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
  [SANITIZER_CFLAGS='-fsanitize=address,undefined -fno-sanitize-recover=all'])
AC_SUBST([SANITIZER_CFLAGS])

AC_ARG_WITH([zsh-completion-dir],
  [AS_HELP_STRING([--with-zsh-completion-dir=DIR], [default: DATADIR/zsh/site-functions])],
  [zshdir=$withval], [zshdir='${datadir}/zsh/site-functions'])
AC_SUBST([zshdir])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
