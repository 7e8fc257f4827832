SUBDIRS = . po
AM_CPPFLAGS = -DLOCALEDIR='"$(localedir)"' -I$(srcdir)/src $(JANSSON_CFLAGS) $(CURSES_CFLAGS) $(READLINE_CFLAGS) \
	$(CHECK_CFLAGS) $(VTERM_CFLAGS) -DSOURCE_DIR='"$(srcdir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(SANITIZER_CFLAGS)
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror
ARFLAGS = cr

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
	src/cli/complete.c \
	src/cli/define.c \
	src/cli/generate.c \
	src/cli/help.c \
	src/cli/loading.c \
	src/cli/options.c src/cli/options.h \
	src/cli/packs.c \
	src/cli/play.c \
	src/cli/run.c \
	src/cli/solve.c \
	src/cli/solve_help.c \
	src/cli/stats.c src/cli/stats.h \
	src/cli/supply.c src/cli/supply.h \
	src/cli/table.c src/cli/table.h \
	src/cli/trace.c \
	src/cli/words.c \
	src/cli/worksheet.c \
	src/ui/completion.c src/ui/completion.h \
	src/ui/curses/canvas.c src/ui/curses/canvas.h \
	src/ui/curses/clipboard.c src/ui/curses/clipboard.h \
	src/ui/curses/dispatch.c src/ui/curses/dispatch.h \
	src/ui/curses/frame.c src/ui/curses/frame.h \
	src/ui/curses/key_line.c src/ui/curses/key_line.h \
	src/ui/curses/keyboard.c src/ui/curses/keyboard.h \
	src/ui/curses/prompt.c src/ui/curses/prompt.h \
	src/ui/curses/screen.c src/ui/curses/screen.h \
	src/ui/curses/terminal.c src/ui/curses/terminal.h \
	src/ui/curses/theme.c src/ui/curses/theme.h \
	src/ui/curses/title_line.c src/ui/curses/title_line.h \
	src/ui/curses/view.c src/ui/curses/view.h \
	src/ui/curses/views/calendar.c src/ui/curses/views/calendar.h \
	src/ui/curses/views/ladders.c \
	src/ui/curses/views/menu.c \
	src/ui/curses/views/page.c \
	src/ui/curses/views/play.c \
	src/ui/curses/views/result.c \
	src/ui/curses/views/review.c \
	src/ui/curses/views/tiles.c src/ui/curses/views/tiles.h \
	src/ui/curses/views/tree.c \
	src/ui/history.c src/ui/history.h \
	src/ui/locale.c src/ui/locale.h \
	src/ui/meter.c src/ui/meter.h \
	src/ui/output.c src/ui/output.h \
	src/ui/plain/lines.c src/ui/plain/lines.h \
	src/ui/plain/plain.c src/ui/plain/plain.h \
	src/ui/plain/plain_views.c src/ui/plain/plain_views.h \
	src/ui/plain/spoken.c src/ui/plain/spoken.h \
	src/ui/signals.c src/ui/signals.h \
	src/ui/waiting.c src/ui/waiting.h

LIBRARY = libwordladder.a libbuiltin.a
LIBS = @LIBS@ $(JANSSON_LIBS) $(LIBINTL) $(LIBICONV)
noinst_LIBRARIES = libfront.a $(LIBRARY)
nodist_libbuiltin_a_SOURCES = $(WORD_TABLES)
libwordladder_a_SOURCES = \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/date.c src/base/date.h \
	src/base/digest.c src/base/digest.h \
	src/base/failure.c src/base/failure.h \
	src/base/file.c src/base/file.h \
	src/base/memory.c src/base/memory.h \
	src/base/message.c src/base/message.h \
	src/base/number.c src/base/number.h \
	src/base/progress.h \
	src/base/random.c src/base/random.h \
	src/text/nearest.c src/text/nearest.h \
	src/text/span.c src/text/span.h \
	src/text/text.c src/text/text.h \
	src/text/text_sort.c src/text/text_sort.h \
	src/words/accents.c src/words/accents.h \
	src/words/ages.c src/words/ages.h \
	src/words/alphabet.c src/words/alphabet.h \
	src/words/builtin.c src/words/builtin.h \
	src/words/builtin_data.h \
	src/words/dictionary.c src/words/dictionary.h \
	src/words/grade.h \
	src/words/orthography.c src/words/orthography.h \
	src/words/regrade.c src/words/regrade.h \
	src/words/table_builder.c src/words/table_builder.h \
	src/words/unfit.c src/words/unfit.h \
	src/words/usual_accents.c src/words/usual_accents.h \
	src/words/word.c src/words/word.h \
	src/words/word_index.c src/words/word_index.h \
	src/words/word_table.c src/words/word_table.h \
	src/lists/cell.c src/lists/cell.h \
	src/lists/count.c src/lists/count.h \
	src/lists/harvest.c src/lists/harvest.h \
	src/lists/hunspell.c src/lists/hunspell.h \
	src/lists/items.c src/lists/items.h \
	src/lists/json_rows.c src/lists/json_rows.h \
	src/lists/listing.c src/lists/listing.h \
	src/lists/note.c src/lists/note.h \
	src/lists/pack_file.c src/lists/pack_file.h \
	src/lists/pair_list.c src/lists/pair_list.h \
	src/lists/problem.c src/lists/problem.h \
	src/lists/rows.c src/lists/rows.h \
	src/lists/setting_line.c src/lists/setting_line.h \
	src/lists/table.c src/lists/table.h \
	src/lists/text_file.c src/lists/text_file.h \
	src/lists/word_list.c src/lists/word_list.h \
	src/meanings/clues.c src/meanings/clues.h \
	src/meanings/definitions.c src/meanings/definitions.h \
	src/meanings/meanings.c src/meanings/meanings.h \
	src/meanings/wordnet/expected_senses.c src/meanings/wordnet/expected_senses.h \
	src/meanings/wordnet/line_file.c src/meanings/wordnet/line_file.h \
	src/meanings/wordnet/masking.c src/meanings/wordnet/masking.h \
	src/meanings/wordnet/readings.c src/meanings/wordnet/readings.h \
	src/meanings/wordnet/sense_filter.c src/meanings/wordnet/sense_filter.h \
	src/meanings/wordnet/sense_rank.c src/meanings/wordnet/sense_rank.h \
	src/meanings/wordnet/word_set.c src/meanings/wordnet/word_set.h \
	src/meanings/wordnet/wordnet.c src/meanings/wordnet/wordnet.h \
	src/solver/id_sort.h \
	src/solver/ladder_graph.c src/solver/ladder_graph.h \
	src/solver/ladders.c src/solver/ladders.h \
	src/solver/ladders_make.c \
	src/solver/layers.c src/solver/layers.h \
	src/solver/meeting.c src/solver/meeting.h \
	src/solver/race/a_star.c \
	src/solver/race/both_ends.c \
	src/solver/race/breadth_first.c \
	src/solver/race/depth_first.c \
	src/solver/race/greedy.c \
	src/solver/race/race.c src/solver/race/race.h \
	src/solver/race/runner.c src/solver/race/runner.h \
	src/solver/race/shortlist.c src/solver/race/shortlist.h \
	src/solver/rung_id.h \
	src/solver/search.c src/solver/search.h \
	src/solver/steps/buckets.c src/solver/steps/buckets.h \
	src/solver/steps/graph.c src/solver/steps/graph.h \
	src/solver/steps/links.c src/solver/steps/links.h \
	src/solver/steps/moves.c src/solver/steps/moves.h \
	src/solver/steps/probe.c src/solver/steps/probe.h \
	src/solver/steps/short_copy.h \
	src/solver/steps/spelling_hash.h \
	src/solver/survey/diameter.c src/solver/survey/diameter.h \
	src/solver/survey/distances.c src/solver/survey/distances.h \
	src/solver/survey/island.c src/solver/survey/island.h \
	src/solver/survey/survey.c src/solver/survey/survey.h \
	src/solver/survey/wave.c src/solver/survey/wave.h \
	src/solver/trace.c src/solver/trace.h \
	src/solver/word_run.h \
	src/diagram/flood/flood.c src/diagram/flood/flood.h \
	src/diagram/flood/flood_chart.c src/diagram/flood/flood_chart.h \
	src/diagram/flood/race_chart.c src/diagram/flood/race_chart.h \
	src/diagram/fold.c src/diagram/fold.h \
	src/diagram/glyphs.c src/diagram/glyphs.h \
	src/diagram/ladder_chart.c src/diagram/ladder_chart.h \
	src/diagram/map/bands.c src/diagram/map/bands.h \
	src/diagram/map/duel_map.c src/diagram/map/duel_map.h \
	src/diagram/map/ladder_map.c src/diagram/map/ladder_map.h \
	src/diagram/map/layering.c src/diagram/map/layering.h \
	src/diagram/map/map.c src/diagram/map/map.h \
	src/diagram/map/map_chart.c src/diagram/map/map_chart.h \
	src/diagram/map/meeting_map.c src/diagram/map/meeting_map.h \
	src/diagram/map/ordering.c src/diagram/map/ordering.h \
	src/diagram/map/routing.c src/diagram/map/routing.h \
	src/diagram/picture.c src/diagram/picture.h \
	src/diagram/rungs.c src/diagram/rungs.h \
	src/diagram/rungs_chart.c src/diagram/rungs_chart.h \
	src/diagram/strip.c src/diagram/strip.h \
	src/diagram/trace_chart.c src/diagram/trace_chart.h \
	src/diagram/tree.c src/diagram/tree.h \
	src/diagram/tree_chart.c src/diagram/tree_chart.h \
	src/diagram/tree_window.c src/diagram/tree_window.h \
	src/puzzle/avoided.c src/puzzle/avoided.h \
	src/puzzle/board.c src/puzzle/board.h \
	src/puzzle/dealer.c src/puzzle/dealer.h \
	src/puzzle/difficulty.c src/puzzle/difficulty.h \
	src/puzzle/explain.c src/puzzle/explain.h \
	src/puzzle/generator/anchored.c src/puzzle/generator/anchored.h \
	src/puzzle/generator/approach.c src/puzzle/generator/approach.h \
	src/puzzle/generator/census.c src/puzzle/generator/census.h \
	src/puzzle/generator/generator.c src/puzzle/generator/generator.h \
	src/puzzle/generator/pair_set.c src/puzzle/generator/pair_set.h \
	src/puzzle/generator/partners.c src/puzzle/generator/partners.h \
	src/puzzle/generator/request.h \
	src/puzzle/generator/threading.c src/puzzle/generator/threading.h \
	src/puzzle/loading.c src/puzzle/loading.h \
	src/puzzle/odds.c src/puzzle/odds.h \
	src/puzzle/puzzle.c src/puzzle/puzzle.h \
	src/puzzle/puzzle_board.c \
	src/puzzle/rating.c src/puzzle/rating.h \
	src/puzzle/rules.c src/puzzle/rules.h \
	src/puzzle/setting.c src/puzzle/setting.h \
	src/puzzle/sources/classics.c src/puzzle/sources/classics.h \
	src/puzzle/sources/clued.c src/puzzle/sources/clued.h \
	src/puzzle/sources/contests.c src/puzzle/sources/contests.h \
	src/puzzle/sources/daily.c src/puzzle/sources/daily.h \
	src/puzzle/sources/lessons.c src/puzzle/sources/lessons.h \
	src/puzzle/sources/pack.c src/puzzle/sources/pack.h \
	src/puzzle/sources/pack_source.c \
	src/puzzle/sources/pair_source.c \
	src/puzzle/sources/source.h \
	src/puzzle/sources/sources.c src/puzzle/sources/sources.h \
	src/puzzle/spelling_list.c src/puzzle/spelling_list.h \
	src/puzzle/stretch.c src/puzzle/stretch.h \
	src/puzzle/verdict.c src/puzzle/verdict.h \
	src/puzzle/via.c src/puzzle/via.h \
	src/game/challenge.c src/game/challenge.h \
	src/game/challenge_code.c src/game/challenge_code.h \
	src/game/clued/clued.c src/game/clued/clued.h \
	src/game/clued/filling.c src/game/clued/filling.h \
	src/game/entry.c src/game/entry.h \
	src/game/event.c src/game/event.h \
	src/game/game.c src/game/game.h \
	src/game/hunt/finds.c src/game/hunt/finds.h \
	src/game/hunt/hunt.c src/game/hunt/hunt.h \
	src/game/kind.h \
	src/game/kinds.c src/game/kinds.h \
	src/game/ladder/advice.c src/game/ladder/advice.h \
	src/game/ladder/climb.c src/game/ladder/climb.h \
	src/game/ladder/findings.c src/game/ladder/findings.h \
	src/game/ladder/halves.c src/game/ladder/halves.h \
	src/game/ladder/hint.c src/game/ladder/hint.h \
	src/game/ladder/ladder.c src/game/ladder/ladder.h \
	src/game/ladder/review.c src/game/ladder/review.h \
	src/game/ladder/telling.c src/game/ladder/telling.h \
	src/game/marks.c src/game/marks.h \
	src/game/outcome.c src/game/outcome.h \
	src/game/rows.c src/game/rows.h \
	src/game/secrets.c src/game/secrets.h \
	src/game/share.c src/game/share.h \
	src/record/attempt.c src/record/attempt.h \
	src/record/glicko.c src/record/glicko.h \
	src/record/record.c src/record/record.h \
	src/record/record_text.c src/record/record_text.h \
	src/record/rushes.c src/record/rushes.h \
	src/record/skill.c src/record/skill.h \
	src/store/archive.c src/store/archive.h \
	src/store/folders.c src/store/folders.h \
	src/store/index.c src/store/index.h \
	src/store/ledger.c src/store/ledger.h \
	src/store/migration.c src/store/migration.h \
	src/store/replay.c src/store/replay.h \
	src/store/save.c src/store/save.h \
	src/store/settings.c src/store/settings.h \
	src/store/settings_file.c src/store/settings_file.h \
	src/store/transcript.c src/store/transcript.h \
	src/series/catalogue.c src/series/catalogue.h \
	src/series/duel.c \
	src/series/lesson.c \
	src/series/pack.c \
	src/series/rated.c \
	src/series/run.c src/series/run.h \
	src/series/rush.c src/series/rush.h \
	src/series/series.h \
	src/series/single.c \
	src/app/app.c src/app/app.h \
	src/app/begin.c src/app/begin.h \
	src/app/begin_pack.c \
	src/app/commands/commands.c src/app/commands/commands.h \
	src/app/commands/game.c \
	src/app/commands/ladders.c \
	src/app/commands/menu.c \
	src/app/commands/play.c \
	src/app/commands/telling.c \
	src/app/commands/tree.c \
	src/app/consent.c src/app/consent.h \
	src/app/contest.c src/app/contest.h \
	src/app/library.c src/app/library.h \
	src/app/menus/continue.c \
	src/app/menus/daily.c \
	src/app/menus/home.c \
	src/app/menus/menu.c src/app/menus/menu.h \
	src/app/menus/menus.c src/app/menus/menus.h \
	src/app/menus/packs.c \
	src/app/menus/record.c \
	src/app/menus/rush.c \
	src/app/menus/settings.c \
	src/app/parked.c src/app/parked.h \
	src/app/profile.c src/app/profile.h \
	src/app/reply.c src/app/reply.h \
	src/app/resume.c src/app/resume.h \
	src/app/rival.c src/app/rival.h \
	src/app/typing.c src/app/typing.h \
	src/app/views/ladder_browser.c src/app/views/ladder_browser.h \
	src/app/views/ladder_text.c src/app/views/ladder_text.h \
	src/app/views/playback.c src/app/views/playback.h \
	src/app/views/race_text.c src/app/views/race_text.h \
	src/app/views/result.c src/app/views/result.h \
	src/app/views/status.c src/app/views/status.h \
	src/app/views/status_play.c \
	src/app/views/tree_browser.c src/app/views/tree_browser.h \
	src/app/views/tree_picture.c src/app/views/tree_picture.h \
	src/app/views/tree_text.c src/app/views/tree_text.h \
	src/app/views/views.c src/app/views/views.h \
	src/print/apart.c src/print/apart.h \
	src/print/sheet.c src/print/sheet.h \
	src/print/sheet_html.c \
	src/print/sheet_text.c \
	src/print/wording.c src/print/wording.h

# The program looks for these beside itself, so that it is translated before it is installed.
all-local:
	$(AM_V_at)for code in `sed '/^#/d' $(srcdir)/po/LINGUAS`; do \
		test '$(USE_NLS)' = yes && test '$(MSGFMT)' != : || break; \
		made=catalogues/$$code/LC_MESSAGES/$(PACKAGE).mo; \
		$(MKDIR_P) `dirname $$made` && $(MSGFMT) -o $$made $(srcdir)/po/$$code.po || exit; \
	done

dist_man6_MANS = man/wordladder.6

bashdir = $(datadir)/bash-completion/completions
fishdir = $(datadir)/fish/vendor_completions.d
dist_zsh_DATA = completion/_wordladder
dist_fish_DATA = completion/wordladder.fish
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(bashdir)'
	$(INSTALL_DATA) $(srcdir)/completion/wordladder.bash '$(DESTDIR)$(bashdir)/wordladder'
uninstall-local:
	rm -f '$(DESTDIR)$(bashdir)/wordladder'

doc_DATA = NOTICES.txt
dist_doc_DATA = NEWS README \
	docs/architecture.md \
	docs/installing.md \
	docs/performance.md \
	docs/puzzles.md \
	docs/saved-games.md \
	docs/testing.md \
	docs/word-lists.md \
	docs/words.md

# The data that is compiled in.

COMPILER_FILES = build-aux/compile-words.c build-aux/inflection.c
compile-words: $(COMPILER_FILES) build-aux/inflection.h src/words/grade.h
	$(AM_V_CCLD)$(CC_FOR_BUILD) $(CFLAGS_FOR_BUILD) -I$(srcdir)/src -o $@ \
		$(srcdir)/build-aux/compile-words.c $(srcdir)/build-aux/inflection.c

WORD_TABLES = words_de.c words_en.c words_es.c words_fr.c
WORD_FILES = data/de/corrections.txt data/de/words.txt data/en/corrections.txt data/en/words.txt \
	data/es/corrections.txt data/es/words.txt data/fr/corrections.txt data/fr/words.txt \
	data/de/unfit.txt data/en/unfit.txt data/es/unfit.txt data/fr/unfit.txt
$(WORD_TABLES): compile-words $(WORD_FILES)
	$(AM_V_GEN)code=`echo $@ | sed 's/.*words_//; s/[.]c//'` && data=$(srcdir)/data/$$code && \
		./compile-words $$code $$data/words.txt $$data/corrections.txt $$data/unfit.txt \
		>$@.new && mv $@.new $@

ROW_FILES = data/classics.txt data/clues.txt data/en/ages.txt \
	 data/en/daily.txt data/en/daily-earlier.txt \
	data/de/daily.txt data/es/daily.txt data/fr/daily.txt data/es/accents.txt data/fr/accents.txt \
	data/en/daily-related.txt data/wordnet/expected-senses.txt \
	data/wordnet/word-sets.txt
PACKS = data/packs/clued.pack data/packs/compounds.pack data/packs/kin.pack \
	data/packs/narrow.pack data/packs/opposites.pack data/packs/phrases.pack \
	data/packs/paare.pack data/packs/paires.pack data/packs/parejas.pack
NOTICES = data/en/NOTICE data/de/NOTICE data/es/NOTICE data/fr/NOTICE data/wordnet/NOTICE
BUILT_SOURCES = $(ROW_FILES:.txt=.inc) $(PACKS:.pack=.inc) data/worksheet.inc notices.inc
$(libwordladder_a_OBJECTS) $(libfront_a_OBJECTS): embedded.stamp
embedded.stamp:
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(BUILT_SOURCES) && touch $@

EMBED_TEXT = $(AWK) -f $(srcdir)/build-aux/embed-text.awk
SUFFIXES = .txt .pack .css .inc
.txt.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $(srcdir)/build-aux/embed-rows.awk $< >$@.new
	$(AM_V_at)mv $@.new $@
.pack.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(EMBED_TEXT) $< >$@.new && mv $@.new $@
.css.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(EMBED_TEXT) $< >$@.new && mv $@.new $@
NOTICES.txt: $(NOTICES)
	$(AM_V_GEN)for each in $(NOTICES); do cat $(srcdir)/data/$${each##*data/} && echo; done >$@
notices.inc: NOTICES.txt
	$(AM_V_GEN)$(EMBED_TEXT) NOTICES.txt >$@.new && mv $@.new $@

# Tests. Each unit test is one C file, and each end-to-end test one Python file.

LDADD = tests/libsupport.a libfront.a $(LIBRARY) $(CHECK_LIBS)
TESTS = $(check_PROGRAMS) $(END_TO_END)
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(srcdir)/tests/run-pytest
AM_TESTS_ENVIRONMENT = export WORDLADDER='$(abs_builddir)/wordladder' PYTEST='$(PYTEST)';

# The tests of the translations make their own locales, and are skipped where that cannot be done.
check_DATA = locales
locales:
	$(AM_V_GEN)$(MKDIR_P) $@ && for name in de_DE es_ES fr_FR; do \
		test '$(USE_NLS)' != yes || localedef -i $$name -f UTF-8 $@/$$name.UTF-8 2>/dev/null || :; \
	done

if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/unit/brute.c tests/unit/brute.h \
	tests/unit/player.c tests/unit/player.h \
	tests/unit/referee.c tests/unit/referee.h \
	tests/unit/rig.c tests/unit/rig.h \
	tests/unit/support.c tests/unit/support.h
check_PROGRAMS = $(UNIT_TESTS) $(SCREEN_TEST)
UNIT_TESTS = \
	tests/unit/app_test \
	tests/unit/base_test \
	tests/unit/builtin_test \
	tests/unit/clues_test \
	tests/unit/contest_test \
	tests/unit/daily_test \
	tests/unit/definitions_test \
	tests/unit/entry_test \
	tests/unit/fairness_test \
	tests/unit/game_test \
	tests/unit/generator_test \
	tests/unit/hints_test \
	tests/unit/ladder_chart_test \
	tests/unit/language_test \
	tests/unit/layouts_test \
	tests/unit/ledger_test \
	tests/unit/map_test \
	tests/unit/menu_test \
	tests/unit/pack_test \
	tests/unit/pair_list_test \
	tests/unit/play_test \
	tests/unit/race_test \
	tests/unit/record_test \
	tests/unit/resume_test \
	tests/unit/secrets_test \
	tests/unit/solver_test \
	tests/unit/spelling_test \
	tests/unit/stopping_test \
	tests/unit/store_test \
	tests/unit/streak_test \
	tests/unit/survey_test \
	tests/unit/text_test \
	tests/unit/trace_test \
	tests/unit/tree_test \
	tests/unit/word_counts_test \
	tests/unit/word_list_test \
	tests/unit/word_test

DRIVEN_CLOCK = tests/unit/driven_clock.c tests/unit/driven_clock.h
tests_unit_contest_test_SOURCES = tests/unit/contest_test.c $(DRIVEN_CLOCK)
tests_unit_streak_test_SOURCES = tests/unit/streak_test.c $(DRIVEN_CLOCK)

if HAVE_VTERM
SCREEN_TEST = tests/screens/screen_test
tests_screens_screen_test_SOURCES = tests/screens/screen_test.c \
	tests/screens/session.c tests/screens/session.h \
	tests/screens/snapshot.c tests/screens/snapshot.h \
	tests/screens/stand_ins.c tests/screens/stand_ins.h
tests_screens_screen_test_LDADD = tests/libsupport.a $(PROGRAM_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)

screens: all-am locales $(SCREEN_TEST)$(EXEEXT)
	REWRITE_SCREENS=1 ./$(SCREEN_TEST)
endif
endif

END_TO_END = \
	tests/e2e/test_cli.py \
	tests/e2e/test_elsewhere.py \
	tests/e2e/test_explorer.py \
	tests/e2e/test_help.py \
	tests/e2e/test_languages.py \
	tests/e2e/test_plain.py \
	tests/e2e/test_play.py \
	tests/e2e/test_prompt.py \
	tests/e2e/test_random_keys.py \
	tests/e2e/test_safe.py \
	tests/e2e/test_saving.py \
	tests/e2e/test_setting.py \
	tests/e2e/test_studying.py \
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

bench: all-am igraph-peer
	python3 -B $(srcdir)/tests/bench/compare.py ./wordladder ./igraph-peer bench-work $(ROWS)

bench-keys: all-am
	python3 -B $(srcdir)/tests/bench/keys.py ./wordladder

fuzz: all-am
	$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS)

.PHONY: bench bench-keys fuzz screens

CLEANFILES = embedded.stamp NOTICES.txt compile-words $(WORD_TABLES) $(BUILT_SOURCES) $(EXTRA_PROGRAMS) igraph-peer
clean-local:
	rm -rf bench-work catalogues fuzz-work locales

EXTRA_DIST = bootstrap build-aux/install-packages build-aux/embed-rows.awk \
	build-aux/check-layers build-aux/import-scowl tests/run-pytest \
	$(COMPILER_FILES) build-aux/inflection.h build-aux/import-language \
	build-aux/embed-text.awk data/worksheet.css completion/wordladder.bash \
	$(PACKS) $(NOTICES) $(WORD_FILES) $(ROW_FILES) $(END_TO_END) \
	build-aux/check-catalogues build-aux/check-ports data/es/spellings.txt data/fr/spellings.txt \
	debian/changelog debian/control debian/copyright debian/lintian-overrides debian/rules \
	debian/source \
	tests/e2e/conftest.py \
	tests/e2e/terminal.py \
	tests/saves \
	$(srcdir)/tests/screens/*.screens $(srcdir)/tests/screens/*.translated \
	tests/bench/compare.py \
	tests/bench/igraph_peer.c \
	tests/bench/keys.py \
	tests/bench/measure.py \
	tests/bench/networkit_peer.py \
	tests/bench/workload.py \
	tests/fuzz/challenge_fuzz.c \
	tests/fuzz/command_fuzz.c \
	tests/fuzz/list_fuzz.c \
	tests/fuzz/no_files.c \
	tests/fuzz/pack_fuzz.c \
	tests/fuzz/problem_fuzz.c \
	tests/fuzz/run \
	tests/fuzz/save_fuzz.c \
	tests/fuzz/seeds \
	tests/fuzz/settings_fuzz.c \
	tests/fuzz/tokens.dict \
	tests/fuzz/words.txt
