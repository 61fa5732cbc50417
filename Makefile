# make           builds public/: the site, the command line and the library
# make test      installs what is missing, builds, and runs every test
# make lint      checks format, lint rules, types and the direction of imports
# make format    applies the formatters
# make fuzz      fuzzes each reader for FUZZ_SECONDS
# make bench     runs the benchmarks

BUILD := .build
PUBLIC := public
WASM := $(BUILD)/parlour.wasm
BINDINGS := web/api/wasm.generated.ts
PICTURE_WASM := $(BUILD)/picture.wasm
PICTURE_BINDINGS := web/picture/scan.generated.ts
NPM := node_modules/.package-lock.json
BIN := node_modules/.bin
IN_PARALLEL := --no-print-directory -j$(shell getconf _NPROCESSORS_ONLN)

ALL_C := $(sort $(shell find c tests-c -name '*.[ch]'))
CORE_C := $(filter-out c/wasm/%,$(filter c/%.c,$(ALL_C)))
WASM_C := $(filter c/wasm/%.c,$(ALL_C))
# Pictures have a module of their own, which loads only when one is opened.
PICTURE_C := $(filter c/picture/% c/wasm/picture/%,$(CORE_C) $(WASM_C))
BOTH_MODULES_C := c/wasm/characters.c c/wasm/session.c
SUPPORT_C := $(filter tests-c/support/%.c tests-c/reference/%.c,$(ALL_C))
PLAIN_SUPPORT_C := $(wildcard tests-c/support/test_*.c) # These need no cmocka.
TESTS := $(patsubst %.c,$(BUILD)/test/%,$(filter %_test.c,$(ALL_C)))
FUZZERS := $(patsubst tests-c/fuzz/%_fuzz.c,fuzz-%,$(filter %_fuzz.c,$(ALL_C)))

# Warnings are errors in `make lint`, not here, where a newer compiler's would stop a user's build.
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-enum-float-conversion
CFLAGS_ALL := -std=c11 -Ic $(WARNINGS) -MMD -MP
CFLAGS_WASM := $(CFLAGS_ALL) -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
# For code whose size is felt more than its speed.
COLD_C := $(filter-out $(addprefix %/,line.c row.c block.c),$(filter c/import/%.c,$(ALL_C))) \
	$(wildcard c/deck/*.c) $(addprefix c/deck/search/,cuts/retrace.c turns/mending.c) \
	$(addprefix c/words/,best/climber.c detail.c forgiveness.c hit_check.c judge.c near.c \
		make/attempt.c make/decoys.c make/message.c make/stock.c make/taboo.c)
CFLAGS_COLD := -Os
# For code that runs only a few times a job.
RARE_C := c/wasm/% c/words/play/% c/import/words/claims.c c/import/deck/% c/base/problem.c c/import/file_kind.c \
	$(addprefix c/import/words/,candidates.c hiding% list_cost.c reading.c trial.c word_puzzle.c) \
	$(addprefix c/deck/,advice.c crib.c deal.c goal_text.c named_orders.c obstacle.c wishes.c) \
	$(addprefix c/deck/search/,aim.c direct.c dispatch.c schedule.c solver.c goals/detour.c \
		goals/respell.c phases/phases.c phases/phrases.c stitches/stitched.c) \
	$(addprefix c/words/,dice.c folding.c palette.c rules.c settle.c word_index.c best/best_board.c \
		make/copies.c make/maker.c make/printout.c make/proof.c)
CFLAGS_RARE := -Oz
size_flags = $(if $(filter $(RARE_C),$(1)),$(CFLAGS_RARE),$(if $(filter $(COLD_C),$(1)),$(CFLAGS_COLD)))
CFLAGS_NATIVE := $(CFLAGS_ALL) -Itests-c
CFLAGS_TEST := $(CFLAGS_NATIVE) -O1 -g -DPARLOUR_ASAN -fsanitize=address,undefined \
	-fno-sanitize-recover=all
LDFLAGS_WASM := -O3 -msimd128 -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH \
	-sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=2MB -sTOTAL_STACK=1048576 -sDEFAULT_TO_CXX=0

.PHONY: all wasm site package test test-c test-e2e lint lint-c lint-web format fuzz clean
.PHONY: bench bench-best bench-deck bench-curve bench-goals bench-pictures bench-scale bench-words
.PHONY: always
.SECONDARY:
.DELETE_ON_ERROR:

# Building

# public/ is committed, so it is replaced only by a whole build.
all:
	@rm -rf $(BUILD)/public
	@$(MAKE) $(IN_PARALLEL) site package PUBLIC=$(BUILD)/public
	rm -rf public && mv $(BUILD)/public public

wasm: $(WASM) $(BINDINGS) $(PICTURE_WASM) $(PICTURE_BINDINGS)

site: wasm $(NPM)
	$(BIN)/tsx web/build/site.ts $(WASM) $(PUBLIC)

package: wasm $(NPM)
	$(BIN)/tsx web/build/package.ts $(WASM) $(PUBLIC)

$(NPM): package-lock.json
	npm ci --no-audit --no-fund

# $(BUILD)/settings/NAME holds the value of the variable NAME, and is rewritten only when that
# changes. What depends on it is thus rebuilt when a flag changes or a source file goes.
$(BUILD)/settings/%: always
	@mkdir -p $(@D)
	@echo '$($*)' | cmp -s - $@ || echo '$($*)' >$@

WASM_OBJECTS := $(patsubst %.c,$(BUILD)/wasm/%.o,$(filter-out $(PICTURE_C),$(CORE_C) $(WASM_C)))
PICTURE_OBJECTS := $(patsubst %.c,$(BUILD)/wasm/%.o,$(PICTURE_C)) \
	$(filter $(addprefix $(BUILD)/wasm/,c/base/% $(BOTH_MODULES_C:.c=.o)),$(WASM_OBJECTS))

$(WASM): $(WASM_OBJECTS) $(BUILD)/settings/WASM_OBJECTS
$(PICTURE_WASM): $(PICTURE_OBJECTS) $(BUILD)/settings/PICTURE_OBJECTS
$(PICTURE_WASM): IMPORTS := -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0

$(WASM) $(PICTURE_WASM): $(BUILD)/settings/LDFLAGS_WASM
	@echo "emcc $@"
	@emcc $(LDFLAGS_WASM) $(IMPORTS) $(filter %.o,$^) -o $@

$(BUILD)/wasm/%.o: %.c $(addprefix $(BUILD)/settings/,CFLAGS_WASM CFLAGS_COLD COLD_C CFLAGS_RARE RARE_C)
	@mkdir -p $(@D)
	@echo "emcc $<"
	@emcc $(CFLAGS_WASM) $(call size_flags,$<) -c $< -o $@

BINDING_INPUTS := $(wildcard web/build/bindings*.ts) $(NPM)

$(BINDINGS): $(WASM) $(filter-out c/picture/% c/wasm/picture/%,$(filter c/%,$(ALL_C))) $(BINDING_INPUTS)
	@$(BIN)/tsx web/build/bindings.ts $@ $(filter-out $(PICTURE_C),$(WASM_C))
	@touch $@

$(PICTURE_BINDINGS): $(PICTURE_WASM) $(BINDING_INPUTS)
	@$(BIN)/tsx web/build/bindings.ts $@ $(BOTH_MODULES_C) $(filter $(PICTURE_C),$(WASM_C))
	@touch $@

clean:
	rm -rf $(BUILD) $(BINDINGS) $(PICTURE_BINDINGS)

# Testing

test:
	@sh .ci/install build native browsers
	@$(MAKE) --no-print-directory all
	@$(MAKE) $(IN_PARALLEL) test-c
	@$(MAKE) --no-print-directory test-e2e

test-c: $(TESTS:%=%.run)

%_test.run: %_test
	@$< >$<.log 2>&1 || { cat $<.log; exit 1; }
	@echo "$<: $$(tail -n 1 $<.log)"

test-e2e: wasm $(NPM)
	$(BIN)/playwright test -c tests-e2e

$(BUILD)/test/%.o: %.c $(BUILD)/settings/CFLAGS_TEST
	@mkdir -p $(@D)
	@echo "clang $<"
	@clang $(CFLAGS_TEST) -c $< -o $@

$(BUILD)/test/%_test: $(BUILD)/test/%_test.o $(patsubst %.c,$(BUILD)/test/%.o,$(CORE_C) $(SUPPORT_C))
	@clang $(CFLAGS_TEST) $^ -lcmocka -lm -o $@

# Fuzzing. What each run learns is kept for the next; FUZZ_FLAGS are libFuzzer's.

FUZZ_SECONDS := 60
FUZZ_FLAGS := -max_total_time=$(FUZZ_SECONDS)

fuzz:
	@sh .ci/install native
	@$(MAKE) $(IN_PARALLEL) $(FUZZERS)

fuzz-%: $(BUILD)/fuzz/tests-c/fuzz/%_fuzz
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	@$< -max_len=2048 -timeout=30 -dict=tests-c/fuzz/dictionary -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(FUZZ_FLAGS) $(BUILD)/fuzz/corpus/$* tests-c/fuzz/seeds 2>$(BUILD)/fuzz/$*.log \
		|| { tail -n 60 $(BUILD)/fuzz/$*.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $(BUILD)/fuzz/$*.log)"

$(BUILD)/fuzz/%.o: %.c $(BUILD)/settings/CFLAGS_TEST
	@mkdir -p $(@D)
	@echo "clang $<"
	@clang $(CFLAGS_TEST) -fsanitize=fuzzer-no-link -c $< -o $@

$(BUILD)/fuzz/%_fuzz: $(BUILD)/fuzz/%_fuzz.o \
		$(patsubst %.c,$(BUILD)/fuzz/%.o,$(CORE_C) tests-c/fuzz/harness.c $(PLAIN_SUPPORT_C))
	@clang $(CFLAGS_TEST) -fsanitize=fuzzer $^ -lm -o $@

# Linting

lint:
	@sh .ci/install build native linters
	@$(MAKE) $(IN_PARALLEL) --keep-going lint-web lint-c

lint-web: wasm $(NPM)
	$(BIN)/biome check --error-on-warnings
	$(BIN)/tsc -p web

LINT_NATIVE := -std=c11 -Ic -Itests-c
LINT_WASM = -std=c11 -Ic --target=wasm32 -msimd128 -mbulk-memory \
	-isystem $(shell em-config CACHE)/sysroot/include

# Prints, and fails on, each include in folder $(1) of c/ that is from none of the folders $(2).
check_includes = ! grep -rn '^.include "' c/$(1) | grep -vE '"($(2))/[a-z0-9_/]+\.h"'

lint-c: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(ALL_C)))
	@clang-format --dry-run --Werror $(ALL_C)
	@clang -fsyntax-only $(WARNINGS) -Werror $(LINT_WASM) $(CORE_C) $(WASM_C)
	@clang -fsyntax-only $(WARNINGS) -Werror $(LINT_NATIVE) $(filter-out c/wasm/% %.h,$(ALL_C))
	@$(call check_includes,base,base)
	@$(call check_includes,deck,base|deck)
	@$(call check_includes,words,base|words)
	@$(call check_includes,picture,base|picture)
	@$(call check_includes,import,base|deck|words|import)
	@$(call check_includes,wasm,base|deck|words|import|picture|wasm)

$(BUILD)/tidy/%.ok: %.c $(filter %.h,$(ALL_C)) .clang-tidy
	@mkdir -p $(@D)
	@echo "clang-tidy $<"
	@clang-tidy --quiet $< -- -fno-caret-diagnostics $(if $(filter c/wasm/%,$<),$(LINT_WASM),$(LINT_NATIVE))
	@touch $@

format: $(NPM)
	@clang-format -i $(ALL_C)
	$(BIN)/biome check --write

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)

# Benchmarks, one after the other, since each wants the machine to itself.

bench:
	@sh .ci/install build native browsers
	@$(MAKE) --no-print-directory bench-words
	@$(MAKE) --no-print-directory bench-best
	@$(MAKE) --no-print-directory bench-deck
	@$(MAKE) --no-print-directory bench-curve
	@$(MAKE) --no-print-directory bench-goals
	@$(MAKE) --no-print-directory bench-scale
	@$(MAKE) --no-print-directory bench-pictures

# DECK_FLAGS are those of the script, such as "--time 60 --rows 52 --decks 9".
bench-deck: package
	@$(BIN)/tsx tests-e2e/bench/deck.ts $(DECK_FLAGS)

# CURVE_FLAGS are those of the script, such as "--method stages --sizes 48,50".
bench-curve: wasm $(NPM)
	@$(BIN)/tsx tests-e2e/bench/deck-curve.ts $(CURVE_FLAGS)

bench-goals: package
	@$(BIN)/tsx tests-e2e/bench/goals.ts

bench-scale: package
	@$(BIN)/tsx tests-e2e/bench/scale.ts

# BEST_FLAGS are those of the script, such as "--words enable2k.txt --rows 4x4@10:3625".
bench-best: package
	@$(BIN)/tsx tests-e2e/bench/best.ts $(BEST_FLAGS)

# PICTURE_FLAGS are those of the script, such as "--seed 1 --count 100".
bench-pictures: package
	@$(BIN)/tsx tests-e2e/bench/pictures.ts $(PICTURE_FLAGS)

# The native peers are built by each compiler that is here, and the faster build counts.
WORD_PEERS = $(addprefix $(BUILD)/bench/word_peers-,$(notdir $(shell command -v gcc; command -v clang)))

# WORDS names a list to use in place of the built-in one.
bench-words: wasm $(NPM) $(WORD_PEERS)
	@$(BIN)/tsx tests-e2e/bench/words.ts $(WORD_PEERS) $(if $(WORDS),--words "$(WORDS)")

$(BUILD)/bench/word_peers-%: $(wildcard tests-c/bench/*_peers.c) $(CORE_C) $(PLAIN_SUPPORT_C) \
		$(filter %.h,$(ALL_C))
	@mkdir -p $(@D)
	@echo "$* $@"
	@$* -std=c11 -O3 -march=native -Ic -Itests-c $(filter %.c,$^) -lm -o $@
