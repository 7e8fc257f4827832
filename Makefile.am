AM_CPPFLAGS = -I$(srcdir)/src $(JANSSON_CFLAGS) $(CURSES_CFLAGS) $(READLINE_CFLAGS) \
	$(CHECK_CFLAGS) $(VTERM_CFLAGS) -DSOURCE_DIR='"$(srcdir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(SANITIZER_CFLAGS)
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

# The program: the front ends, on a library that has no terminal and never prints.

bin_PROGRAMS = wordladder
PROGRAM_LIBS = libfront.a $(LIBRARY) $(READLINE_LIBS) $(CURSES_LIBS)
wordladder_LDADD = $(PROGRAM_LIBS)
wordladder_SOURCES = src/main.c
libfront_a_SOURCES = \
	src/cli/analyze.c \
	src/cli/answers.c src/cli/answers.h \
	src/cli/batch.c \
	src/cli/check.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/define.c \
	src/cli/generate.c \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/solve.c \
	src/cli/stats.c src/cli/stats.h \
	src/cli/words.c \
	src/ui/completion.c src/ui/completion.h \
	src/ui/curses/canvas.c src/ui/curses/canvas.h \
	src/ui/curses/frame.c src/ui/curses/frame.h \
	src/ui/curses/key_line.c src/ui/curses/key_line.h \
	src/ui/curses/keyboard.c src/ui/curses/keyboard.h \
	src/ui/curses/prompt.c src/ui/curses/prompt.h \
	src/ui/curses/screen.c src/ui/curses/screen.h \
	src/ui/curses/terminal.c src/ui/curses/terminal.h \
	src/ui/curses/theme.c src/ui/curses/theme.h \
	src/ui/curses/tiles.c src/ui/curses/tiles.h \
	src/ui/curses/title_line.c src/ui/curses/title_line.h \
	src/ui/curses/view.h \
	src/ui/curses/view_ladders.c \
	src/ui/curses/view_page.c \
	src/ui/curses/view_play.c \
	src/ui/curses/view_review.c \
	src/ui/curses/view_tree.c \
	src/ui/curses/waiting.c src/ui/curses/waiting.h \
	src/ui/language.c src/ui/language.h \
	src/ui/meter.c src/ui/meter.h \
	src/ui/output.c src/ui/output.h \
	src/ui/plain.c src/ui/plain.h \
	src/ui/plain_views.c src/ui/plain_views.h

LIBRARY = libwordladder.a libbuiltin.a
LIBS = @LIBS@ $(JANSSON_LIBS)
noinst_LIBRARIES = libfront.a $(LIBRARY)
nodist_libbuiltin_a_SOURCES = builtin_words.c
libwordladder_a_SOURCES = \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/date.c src/base/date.h \
	src/base/failure.c src/base/failure.h \
	src/base/memory.c src/base/memory.h \
	src/base/number.c src/base/number.h \
	src/base/progress.h \
	src/base/random.c src/base/random.h \
	src/words/alphabet.c src/words/alphabet.h \
	src/words/builtin.c src/words/builtin.h \
	src/words/definitions.c src/words/definitions.h \
	src/words/dictionary.c src/words/dictionary.h \
	src/words/list/list_bytes.c src/words/list/list_bytes.h \
	src/words/list/list_code.c src/words/list/list_code.h \
	src/words/list/list_encoding.c src/words/list/list_encoding.h \
	src/words/list/list_entries.c src/words/list/list_entries.h \
	src/words/list/list_heading.c src/words/list/list_heading.h \
	src/words/list/list_json.c src/words/list/list_json.h \
	src/words/list/list_kind.c src/words/list/list_kind.h \
	src/words/list/list_layout.c src/words/list/list_layout.h \
	src/words/list/list_note.c src/words/list/list_note.h \
	src/words/list/list_rows.c src/words/list/list_rows.h \
	src/words/list/list_survey.c src/words/list/list_survey.h \
	src/words/list/list_table.c src/words/list/list_table.h \
	src/words/span.c src/words/span.h \
	src/words/table_builder.c src/words/table_builder.h \
	src/words/text.c src/words/text.h \
	src/words/text_file.c src/words/text_file.h \
	src/words/text_sort.c src/words/text_sort.h \
	src/words/word.c src/words/word.h \
	src/words/word_list.c src/words/word_list.h \
	src/words/word_table.c src/words/word_table.h \
	src/words/wordnet/clue.c src/words/wordnet/clue.h \
	src/words/wordnet/expected_senses.c src/words/wordnet/expected_senses.h \
	src/words/wordnet/inflection.c src/words/wordnet/inflection.h \
	src/words/wordnet/line_file.c src/words/wordnet/line_file.h \
	src/words/wordnet/sense_filter.c src/words/wordnet/sense_filter.h \
	src/words/wordnet/sense_rank.c src/words/wordnet/sense_rank.h \
	src/words/wordnet/word_set.h \
	src/words/wordnet/wordnet.c src/words/wordnet/wordnet.h \
	src/solver/buckets.c src/solver/buckets.h \
	src/solver/diameter.c src/solver/diameter.h \
	src/solver/graph.c src/solver/graph.h \
	src/solver/id_sort.h \
	src/solver/island.c src/solver/island.h \
	src/solver/ladders.c src/solver/ladders.h \
	src/solver/layers.c src/solver/layers.h \
	src/solver/links.c src/solver/links.h \
	src/solver/meeting.c src/solver/meeting.h \
	src/solver/moves.c src/solver/moves.h \
	src/solver/probe.c src/solver/probe.h \
	src/solver/search.c src/solver/search.h \
	src/solver/short_copy.h \
	src/solver/spelling_hash.h \
	src/solver/survey.c src/solver/survey.h \
	src/solver/word_run.h \
	src/diagram/fold.c src/diagram/fold.h \
	src/diagram/glyphs.c src/diagram/glyphs.h \
	src/diagram/ladder_chart.c src/diagram/ladder_chart.h \
	src/diagram/meeting_chart.c src/diagram/meeting_chart.h \
	src/diagram/picture.c src/diagram/picture.h \
	src/diagram/tree.c src/diagram/tree.h \
	src/diagram/tree_chart.c src/diagram/tree_chart.h \
	src/diagram/tree_window.c src/diagram/tree_window.h \
	src/game/approach.c src/game/approach.h \
	src/game/board.c src/game/board.h \
	src/game/census.c src/game/census.h \
	src/game/classics.c src/game/classics.h \
	src/game/daily.c src/game/daily.h \
	src/game/difficulty.c src/game/difficulty.h \
	src/game/entry.c src/game/entry.h \
	src/game/explain.c src/game/explain.h \
	src/game/game.c src/game/game.h \
	src/game/generator.c src/game/generator.h \
	src/game/hint.c src/game/hint.h \
	src/game/pair_set.c src/game/pair_set.h \
	src/game/record.c src/game/record.h \
	src/game/review.c src/game/review.h \
	src/game/rules.c src/game/rules.h \
	src/store/archive.c src/store/archive.h \
	src/store/folders.c src/store/folders.h \
	src/store/save.c src/store/save.h \
	src/store/settings.c src/store/settings.h \
	src/store/transcript.c src/store/transcript.h \
	src/app/app.c src/app/app.h \
	src/app/begin.c src/app/begin.h \
	src/app/commands.c src/app/commands.h \
	src/app/commands_game.c \
	src/app/commands_play.c \
	src/app/commands_view.c \
	src/app/ladder_browser.c src/app/ladder_browser.h \
	src/app/library.c src/app/library.h \
	src/app/resume.c src/app/resume.h \
	src/app/tree_browser.c src/app/tree_browser.h

dist_man6_MANS = man/wordladder.6
dist_doc_DATA = README data/SCOWL-NOTICE \
	docs/architecture.md \
	docs/performance.md \
	docs/puzzles.md \
	docs/saved-games.md \
	docs/word-lists.md

# The data that is compiled in.

noinst_PROGRAMS = compile-words
compile_words_SOURCES = build-aux/compile-words.c build-aux/inflection.c build-aux/inflection.h
compile_words_LDADD = libwordladder.a

builtin_words.c: compile-words$(EXEEXT) data/words.txt data/corrections.txt
	$(AM_V_GEN)./compile-words $(srcdir)/data/words.txt $(srcdir)/data/corrections.txt >$@.new
	$(AM_V_at)mv $@.new $@

BUILT_SOURCES = daily.inc classics.inc
daily.inc: data/daily.txt
classics.inc: data/classics.txt
$(BUILT_SOURCES): build-aux/embed-puzzles.awk
	$(AM_V_GEN)$(AWK) -f $(srcdir)/build-aux/embed-puzzles.awk $(srcdir)/data/$(@:.inc=.txt) >$@.new
	$(AM_V_at)mv $@.new $@

# Tests. Each unit test is one C file, and each end-to-end test one Python file.

LDADD = tests/libsupport.a $(LIBRARY) $(CHECK_LIBS)
TESTS = $(check_PROGRAMS) $(END_TO_END)
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(srcdir)/tests/run-pytest
AM_TESTS_ENVIRONMENT = export WORDLADDER='$(abs_builddir)/wordladder' PYTEST='$(PYTEST)';

if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/unit/brute.c tests/unit/brute.h \
	tests/unit/referee.c tests/unit/referee.h \
	tests/unit/rig.c tests/unit/rig.h \
	tests/unit/support.c tests/unit/support.h
check_PROGRAMS = $(UNIT_TESTS) $(SCREEN_TEST)
UNIT_TESTS = \
	tests/unit/app_test \
	tests/unit/base_test \
	tests/unit/builtin_test \
	tests/unit/daily_test \
	tests/unit/definitions_test \
	tests/unit/entry_test \
	tests/unit/game_test \
	tests/unit/generator_test \
	tests/unit/ladder_chart_test \
	tests/unit/record_test \
	tests/unit/solver_test \
	tests/unit/store_test \
	tests/unit/survey_test \
	tests/unit/text_test \
	tests/unit/tree_test \
	tests/unit/word_list_test \
	tests/unit/word_test

if HAVE_VTERM
SCREEN_TEST = tests/screens/screen_test
tests_screens_screen_test_SOURCES = tests/screens/screen_test.c \
	tests/screens/session.c tests/screens/session.h \
	tests/screens/snapshot.c tests/screens/snapshot.h \
	tests/screens/stand_ins.c tests/screens/stand_ins.h
tests_screens_screen_test_LDADD = tests/libsupport.a $(PROGRAM_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)

screens: $(SCREEN_TEST)$(EXEEXT)
	REWRITE_SCREENS=1 ./$(SCREEN_TEST)
endif
endif

END_TO_END = \
	tests/e2e/test_cli.py \
	tests/e2e/test_explorer.py \
	tests/e2e/test_plain.py \
	tests/e2e/test_play.py \
	tests/e2e/test_prompt.py \
	tests/e2e/test_random_keys.py \
	tests/e2e/test_saving.py \
	tests/e2e/test_terminal.py

# Benchmarks and tools, built only on request.

EXTRA_PROGRAMS = make-daily simulate
make_daily_SOURCES = build-aux/make-daily.c
make_daily_LDADD = $(LIBRARY)
simulate_SOURCES = tests/bench/simulate.c
simulate_LDADD = $(LIBRARY)

igraph-peer: tests/bench/igraph_peer.c
	$(AM_V_CCLD)$(CC) $(DEFS) -I. $(CFLAGS) -o $@ $(srcdir)/tests/bench/igraph_peer.c \
		$$($(PKG_CONFIG) --cflags --libs igraph)

bench: all igraph-peer
	python3 -B $(srcdir)/tests/bench/compare.py ./wordladder ./igraph-peer bench-work $(ROWS)

bench-keys: all
	python3 -B $(srcdir)/tests/bench/keys.py ./wordladder

fuzz: all
	$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS)

.PHONY: bench bench-keys fuzz screens

CLEANFILES = builtin_words.c $(BUILT_SOURCES) $(EXTRA_PROGRAMS) igraph-peer
clean-local:
	rm -rf bench-work fuzz-work

EXTRA_DIST = bootstrap build-aux/install-packages build-aux/embed-puzzles.awk \
	build-aux/check-layers build-aux/import-scowl tests/run-pytest \
	data/words.txt data/corrections.txt data/daily.txt data/classics.txt $(END_TO_END) \
	tests/e2e/conftest.py \
	tests/e2e/terminal.py \
	tests/saves \
	$(srcdir)/tests/screens/*.screens \
	tests/bench/compare.py \
	tests/bench/igraph_peer.c \
	tests/bench/keys.py \
	tests/bench/measure.py \
	tests/bench/networkit_peer.py \
	tests/bench/workload.py \
	tests/fuzz/command_fuzz.c \
	tests/fuzz/list_fuzz.c \
	tests/fuzz/run \
	tests/fuzz/save_fuzz.c \
	tests/fuzz/settings_fuzz.c
